<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL" sourcelanguage="en">
<context>
    <name>Action</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Cofnij</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Wstecz</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nowa gra</translation>
    </message>
    <message>
        <source>Ne&amp;xt game</source>
        <translation>Następna &amp;gra</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Zacznij od nowa</translation>
    </message>
    <message>
        <source>Toda&amp;y’s deal</source>
        <translation>Rozdanie &amp;dnia</translation>
    </message>
    <message>
        <source>Ca&amp;lendar</source>
        <translation>Ka&amp;lendarz</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Otwórz…</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Zapisz &amp;jako…</translation>
    </message>
    <message>
        <source>&amp;Copy game</source>
        <translation>&amp;Kopiuj grę</translation>
    </message>
    <message>
        <source>Copy &amp;position</source>
        <translation>Kopiuj &amp;pozycję</translation>
    </message>
    <message>
        <source>&amp;Paste game</source>
        <translation>&amp;Wklej grę</translation>
    </message>
    <message>
        <source>&amp;Export records…</source>
        <translation>&amp;Eksportuj wyniki…</translation>
    </message>
    <message>
        <source>&amp;Import records…</source>
        <translation>&amp;Importuj wyniki…</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>P&amp;auza</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>&amp;Statystyki</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Ustawienia…</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Pełny ek&amp;ran</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Zakoń&amp;cz</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Ponów</translation>
    </message>
    <message>
        <source>Send up &amp;safe cards</source>
        <translation>Odłóż &amp;bezpieczne karty</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <translation>&amp;Dokończ</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Podpowiedź</translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation>&amp;Następny krok</translation>
    </message>
    <message>
        <source>Show the p&amp;lan</source>
        <translation>Pokaż p&amp;lan</translation>
    </message>
    <message>
        <source>&amp;Play the plan</source>
        <translation>&amp;Wykonaj plan</translation>
    </message>
    <message>
        <source>&amp;Stock as seen</source>
        <translation>&amp;Znane karty talii</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>&amp;Analiza</translation>
    </message>
    <message>
        <source>L&amp;earn</source>
        <translation>Na&amp;uka</translation>
    </message>
    <message>
        <source>This marks the deal as assisted</source>
        <translation>To liczy się jako gra z podglądem</translation>
    </message>
    <message>
        <source>&amp;Winning move</source>
        <translation>Wygrywający &amp;ruch</translation>
    </message>
    <message>
        <source>&amp;Can I still win?</source>
        <translation>&amp;Czy da się jeszcze wygrać?</translation>
    </message>
    <message>
        <source>&amp;First lesson</source>
        <translation>&amp;Pierwsza lekcja</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Zasady</translation>
    </message>
    <message>
        <source>&amp;Keys and mouse</source>
        <translation>&amp;Klawisze i mysz</translation>
    </message>
    <message>
        <source>&amp;About Kapall</source>
        <translation>&amp;O programie Kapall</translation>
    </message>
    <message>
        <source>Calendar: today’s deal is waiting</source>
        <translation>Kalendarz: rozdanie dnia czeka</translation>
    </message>
    <message>
        <source>Calendar: today’s deal is won</source>
        <translation>Kalendarz: rozdanie dnia wygrane</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message numerus="yes">
        <source>Took back %Ln move(s).</source>
        <translation>
            <numerusform>Cofnięto %Ln ruch.</numerusform>
            <numerusform>Cofnięto %Ln ruchy.</numerusform>
            <numerusform>Cofnięto %Ln ruchów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Myślę…</translation>
    </message>
    <message>
        <source>This game is lost: no face-down card can be freed.</source>
        <translation>Gra jest przegrana: nie da się uwolnić żadnej zakrytej karty.</translation>
    </message>
    <message>
        <source>This game is lost: the cards cannot all go up.</source>
        <translation>Gra jest przegrana: nie da się odłożyć wszystkich kart na bazy.</translation>
    </message>
    <message>
        <source>The coach finds no way to win from here.</source>
        <translation>Trener nie widzi stąd drogi do wygranej.</translation>
    </message>
    <message>
        <source>No moves left.</source>
        <translation>Nie ma już ruchów.</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <translation>Tę grę da się jeszcze wygrać.</translation>
    </message>
    <message>
        <source>This game cannot be won from here.</source>
        <translation>Tej gry nie da się już wygrać.</translation>
    </message>
    <message>
        <source>Not sure: the solver could not settle it in time.</source>
        <translation>Nie wiadomo: komputer nie zdążył tego rozstrzygnąć.</translation>
    </message>
    <message>
        <source>From here it can be won; the marked move lost it.</source>
        <translation>Stąd da się wygrać; o&#xa0;przegranej przesądził zaznaczony ruch.</translation>
    </message>
    <message>
        <source>From here it can be won; not sure which move lost it, if any.</source>
        <translation>Stąd da się wygrać; nie wiadomo, czy i&#xa0;który ruch przesądził o&#xa0;przegranej.</translation>
    </message>
    <message>
        <source>This deal could never be won, however it was played.</source>
        <translation>Tego rozdania od początku nie dało się wygrać.</translation>
    </message>
    <message>
        <source>Not sure: the solver found no earlier way to win.</source>
        <translation>Nie wiadomo: komputer nie znalazł wcześniejszej drogi do wygranej.</translation>
    </message>
    <message>
        <source>That needs every hidden card, and some are unknown. A hint needs none of them.</source>
        <translation>Do tego trzeba znać wszystkie ukryte karty, a&#xa0;niektóre są nieznane. Podpowiedź ich nie potrzebuje.</translation>
    </message>
    <message>
        <source>The game is lost, but cards that go up still earn points.</source>
        <translation>Gra jest przegrana, ale karty odłożone na bazy wciąż dają punkty.</translation>
    </message>
    <message>
        <source>The coach finds no win, but cards that go up still earn points.</source>
        <translation>Trener nie widzi wygranej, ale karty odłożone na bazy wciąż dają punkty.</translation>
    </message>
    <message>
        <source>Next best: {advice}</source>
        <translation>Kolejna możliwość: {advice}</translation>
    </message>
    <message>
        <source>No answer just now: the solver could not be started.</source>
        <translation>Na razie brak odpowiedzi: nie udało się uruchomić obliczeń.</translation>
    </message>
    <message>
        <source>No answer just now: the solver stopped before it had finished.</source>
        <translation>Na razie brak odpowiedzi: obliczenia zostały przerwane.</translation>
    </message>
    <message>
        <source>Chance of winning: {odds}.</source>
        <translation>Szansa na wygraną: {odds}.</translation>
    </message>
    <message>
        <source>Score to expect: {points}.</source>
        <translation>Spodziewane punkty: {points}.</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
</context>
<context>
    <name>Calendar</name>
    <message>
        <source>Bronze medal</source>
        <translation>Brązowy medal</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation>Srebrny medal</translation>
    </message>
    <message>
        <source>Gold medal</source>
        <translation>Złoty medal</translation>
    </message>
    <message>
        <source>Days won: {won} of {days}.</source>
        <translation>Wygrane dni: {won} z {days}.</translation>
    </message>
    <message>
        <source>Every day is won.</source>
        <translation>Wszystkie dni wygrane.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more day(s) for bronze.</source>
        <translation>
            <numerusform>Jeszcze %Ln dzień do brązu.</numerusform>
            <numerusform>Jeszcze %Ln dni do brązu.</numerusform>
            <numerusform>Jeszcze %Ln dni do brązu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more day(s) for silver.</source>
        <translation>
            <numerusform>Jeszcze %Ln dzień do srebra.</numerusform>
            <numerusform>Jeszcze %Ln dni do srebra.</numerusform>
            <numerusform>Jeszcze %Ln dni do srebra.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more day(s) for gold.</source>
        <translation>
            <numerusform>Jeszcze %Ln dzień do złota.</numerusform>
            <numerusform>Jeszcze %Ln dni do złota.</numerusform>
            <numerusform>Jeszcze %Ln dni do złota.</numerusform>
        </translation>
    </message>
    <message>
        <source>The month’s medals</source>
        <translation>Medale miesiąca</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalendarz</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Miesiąc</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Rok</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Dni z rzędu</translation>
    </message>
    <message>
        <source>Previous year</source>
        <translation>Poprzedni rok</translation>
    </message>
    <message>
        <source>Next year</source>
        <translation>Następny rok</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Poprzedni miesiąc</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Następny miesiąc</translation>
    </message>
    <message>
        <source>Win each day’s deal on its day.</source>
        <translation>Wygrywaj rozdanie dnia tego samego dnia.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Kontynuuj</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Zagraj znowu</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Zagraj</translation>
    </message>
    <message>
        <source>Won: moves/par</source>
        <translation>Wygrane: ruchy/wzorzec</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Zaczęte</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Pominięte</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Nierozegrane</translation>
    </message>
    <message>
        <source>Begun, {moves}</source>
        <translation>Zaczęte, {moves}</translation>
    </message>
    <message>
        <source>Won, {moves}</source>
        <translation>Wygrane, {moves}</translation>
    </message>
    <message>
        <source>Continue resumes another attempt, {moves}</source>
        <translation>„Kontynuuj” wznawia inną próbę, {moves}</translation>
    </message>
    <message>
        <source>Days won: {won}</source>
        <translation>Wygrane dni: {won}</translation>
    </message>
    <message>
        <source>Bronze medals: {bronze}. Silver: {silver}. Gold: {gold}.</source>
        <translation>Medale brązowe: {bronze}. Srebrne: {silver}. Złote: {gold}.</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>A J Q K</source>
        <extracomment>The letters in the corners of the language&apos;s own packs.</extracomment>
        <translation>A J Q K</translation>
    </message>
    <message>
        <source>S H C D</source>
        <extracomment>What is typed for spades, hearts, clubs and diamonds. None may begin another.</extracomment>
        <translation>P KI T KA</translation>
    </message>
</context>
<context>
    <name>CardName</name>
    <message>
        <source>ace of {suit} | the ace of {suit}</source>
        <translation>as {suit} | asa {suit} | asa {suit} | asem {suit}</translation>
    </message>
    <message>
        <source>two of {suit} | the two of {suit}</source>
        <translation>dwójka {suit} | dwójki {suit} | dwójkę {suit} | dwójką {suit}</translation>
    </message>
    <message>
        <source>three of {suit} | the three of {suit}</source>
        <translation>trójka {suit} | trójki {suit} | trójkę {suit} | trójką {suit}</translation>
    </message>
    <message>
        <source>four of {suit} | the four of {suit}</source>
        <translation>czwórka {suit} | czwórki {suit} | czwórkę {suit} | czwórką {suit}</translation>
    </message>
    <message>
        <source>five of {suit} | the five of {suit}</source>
        <translation>piątka {suit} | piątki {suit} | piątkę {suit} | piątką {suit}</translation>
    </message>
    <message>
        <source>six of {suit} | the six of {suit}</source>
        <translation>szóstka {suit} | szóstki {suit} | szóstkę {suit} | szóstką {suit}</translation>
    </message>
    <message>
        <source>seven of {suit} | the seven of {suit}</source>
        <translation>siódemka {suit} | siódemki {suit} | siódemkę {suit} | siódemką {suit}</translation>
    </message>
    <message>
        <source>eight of {suit} | the eight of {suit}</source>
        <translation>ósemka {suit} | ósemki {suit} | ósemkę {suit} | ósemką {suit}</translation>
    </message>
    <message>
        <source>nine of {suit} | the nine of {suit}</source>
        <translation>dziewiątka {suit} | dziewiątki {suit} | dziewiątkę {suit} | dziewiątką {suit}</translation>
    </message>
    <message>
        <source>ten of {suit} | the ten of {suit}</source>
        <translation>dziesiątka {suit} | dziesiątki {suit} | dziesiątkę {suit} | dziesiątką {suit}</translation>
    </message>
    <message>
        <source>jack of {suit} | the jack of {suit}</source>
        <translation>walet {suit} | waleta {suit} | waleta {suit} | waletem {suit}</translation>
    </message>
    <message>
        <source>queen of {suit} | the queen of {suit}</source>
        <translation>dama {suit} | damy {suit} | damę {suit} | damą {suit}</translation>
    </message>
    <message>
        <source>king of {suit} | the king of {suit}</source>
        <translation>król {suit} | króla {suit} | króla {suit} | królem {suit}</translation>
    </message>
    <message>
        <source>name | the</source>
        <extracomment>Name the forms that your sentences need, the one that stands alone first. Each rank, and {index}, must then have as many, in the same order.</extracomment>
        <translation>nom | gen | acc | ins</translation>
    </message>
    <message>
        <source>{index} | {index}</source>
        <extracomment>A short name, such as 9♣, in each form.</extracomment>
        <translation>{index} | {index} | {index} | {index}</translation>
    </message>
</context>
<context>
    <name>Date</name>
    <message>
        <source>d MMMM</source>
        <translation>d MMMM</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d MMM yyyy, HH:mm</translation>
    </message>
</context>
<context>
    <name>Deal</name>
    <message>
        <source>Position</source>
        <translation>Pozycja</translation>
    </message>
    <message>
        <source>Own deal</source>
        <translation>Własne rozdanie</translation>
    </message>
    <message>
        <source>Deal {deal}</source>
        <translation>Rozdanie {deal}</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Losowe</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>Rozwiązywalne</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Łatwe</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Średnie</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Trudne</translation>
    </message>
    <message>
        <source>Daily deal, {day}</source>
        <translation>Rozdanie dnia, {day}</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>“{text}” is not a deal number: a whole number from 1, of at most 20 digits.</source>
        <translation>„{text}” nie jest numerem rozdania, czyli liczbą całkowitą od 1, najwyżej 20-cyfrową.</translation>
    </message>
    <message>
        <source>The draw must be 1 or 3, not “{text}”.</source>
        <translation>Dobierać można po 1 lub po 3, a&#xa0;nie „{text}”.</translation>
    </message>
    <message>
        <source>The passes must be 1, 3 or unlimited, not “{text}”.</source>
        <translation>Liczba przejść to 1, 3 lub „bez limitu”, a&#xa0;nie „{text}”.</translation>
    </message>
    <message>
        <source>The redeals must be 0, 2 or unlimited, not “{text}”.</source>
        <translation>Liczba ponownych rozdań to 0, 2 lub „bez limitu”, a&#xa0;nie „{text}”.</translation>
    </message>
    <message>
        <source>The draw in “{text}” is not clear. Write “draw: 1” or “draw: 3”.</source>
        <translation>Z&#xa0;„{text}” nie wynika, po ile kart dobierać. Napisz „dobieranie: 1” lub „dobieranie: 3”.</translation>
    </message>
    <message>
        <source>The passes in “{text}” are not clear. Write, for example, “passes: 3” or “pass 2 of 3”.</source>
        <translation>Z&#xa0;„{text}” nie wynika liczba przejść. Napisz na przykład „przejścia: 3” lub „przejście 2 z&#xa0;3”.</translation>
    </message>
    <message>
        <source>“{text}” disagrees with line {number}, “{other}”.</source>
        <translation>„{text}” nie zgadza się z&#xa0;wierszem {number}: „{other}”.</translation>
    </message>
    <message>
        <source>A numbered deal starts in the first pass, not in pass {text}.</source>
        <translation>Numerowane rozdanie zaczyna się od pierwszego przejścia, a&#xa0;nie od przejścia {text}.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, has an unknown card.</source>
        <translation>Ruch {number}, „{text}”, zawiera nieznaną kartę.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, is not a move.</source>
        <translation>Ruch {number}, „{text}”, nie jest zapisem ruchu.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, is illegal there.</source>
        <translation>Ruch {number}, „{text}”, jest w&#xa0;tym miejscu niedozwolony.</translation>
    </message>
    <message>
        <source>It is neither a board nor a Kapall game, which begins with the line “kapall 1”.</source>
        <translation>To nie jest układ kart ani gra programu Kapall (ta zaczyna się wierszem „kapall 1”).</translation>
    </message>
    <message>
        <source>Format version {text} is not one that this Kapall reads; it reads 1 and 3.</source>
        <translation>Ten Kapall nie czyta formatu w&#xa0;wersji {text}, tylko w&#xa0;wersjach 1 i&#xa0;3.</translation>
    </message>
    <message>
        <source>The key “{text}” is unknown.</source>
        <translation>Nieznany klucz „{text}”.</translation>
    </message>
    <message>
        <source>The key “{text}” is given twice.</source>
        <translation>Klucz „{text}” podano dwa razy.</translation>
    </message>
    <message>
        <source>Expected “key: value”, not “{text}”.</source>
        <translation>Oczekiwano zapisu „klucz: wartość”, a&#xa0;nie „{text}”.</translation>
    </message>
    <message>
        <source>The key “{text}” is missing.</source>
        <translation>Brakuje klucza „{text}”.</translation>
    </message>
    <message>
        <source>The position is missing.</source>
        <translation>Brakuje pozycji.</translation>
    </message>
    <message>
        <source>The pass must be a number from 1 up to the limit on passes, not “{text}”.</source>
        <translation>Numer przejścia musi być liczbą od 1 do limitu przejść, a&#xa0;nie „{text}”.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, shows an unknown card, which “shown” must name next.</source>
        <translation>Ruch {number}, „{text}”, odkrywa nieznaną kartę, którą trzeba podać jako następną w&#xa0;„shown”.</translation>
    </message>
    <message>
        <source>Moves such as “{text}” belong after “moves:”, in a file that begins “kapall 3”.</source>
        <translation>Ruchy takie jak „{text}” wpisuje się po „moves:”, w&#xa0;pliku zaczynającym się od „kapall 3”.</translation>
    </message>
    <message>
        <source>No move shows {text}.</source>
        <translation>Żaden ruch nie odkrywa {text}.</translation>
    </message>
    <message>
        <source>“{text}” is not a card.</source>
        <translation>„{text}” nie jest kartą.</translation>
    </message>
    <message>
        <source>Missing from the deal: {text}.</source>
        <translation>W rozdaniu brakuje: {text}.</translation>
    </message>
    <message>
        <source>More than once in the deal: {text}.</source>
        <translation>W rozdaniu więcej niż raz: {text}.</translation>
    </message>
    <message>
        <source>More than once in the deal: {text}. Missing: {other}.</source>
        <translation>W&#xa0;rozdaniu więcej niż raz: {text}. Brakuje: {other}.</translation>
    </message>
    <message>
        <source>A position has 52 cards, known and unknown, not {number}.</source>
        <translation>Pozycja ma 52 karty, znane i&#xa0;nieznane, a&#xa0;nie {number}.</translation>
    </message>
    <message>
        <source>It holds {number} deals, and Kapall opens one at a time.</source>
        <translation>Kapall otwiera jedno rozdanie naraz, a&#xa0;tu jest ich {number}.</translation>
    </message>
    <message>
        <source>The stock and the waste hold at most 24 cards, not {number}.</source>
        <translation>Talia i&#xa0;stos mieszczą najwyżej 24 karty, a&#xa0;nie {number}.</translation>
    </message>
    <message>
        <source>The waste is face up, so none of its cards can be unknown.</source>
        <translation>Stos leży odkryty, więc żadna jego karta nie może być nieznana.</translation>
    </message>
    <message>
        <source>At most 6 cards lie face down in a column, and 21 in all.</source>
        <translation>Zakrytych kart może być najwyżej 6 w&#xa0;kolumnie i&#xa0;21 łącznie.</translation>
    </message>
    <message>
        <source>{text} cannot lie on {other}. A face-down card is written &lt;{other}&gt;.</source>
        <translation>{text} nie może leżeć na {other}. Zakrytą kartę zapisuje się jako &lt;{other}&gt;.</translation>
    </message>
    <message>
        <source>{text} is out of order on its foundation.</source>
        <translation>{text} leży na bazie nie po kolei.</translation>
    </message>
    <message>
        <source>A board has 7 columns, not {number}. An empty one is written “:”.</source>
        <translation>Układ ma 7 kolumn, a&#xa0;nie {number}. Pustą zapisuje się jako „:”.</translation>
    </message>
    <message>
        <source>Column {number} is given twice.</source>
        <translation>Kolumnę {number} podano dwa razy.</translation>
    </message>
    <message>
        <source>The columns are numbered from 1 to 7, so there is no column {number}.</source>
        <translation>Kolumny mają numery od 1 do 7, więc nie ma kolumny {number}.</translation>
    </message>
    <message>
        <source>Column {number} needs a line of its own, with as many cards as its number.</source>
        <translation>Kolumna {number} musi mieć własny wiersz i&#xa0;tyle kart, ile wynosi jej numer.</translation>
    </message>
    <message>
        <source>Column {number} must end with its face-up card.</source>
        <translation>Kolumna {number} musi się kończyć odkrytą kartą.</translation>
    </message>
    <message>
        <source>A deck string has 156 digits, not {number}.</source>
        <translation>Cyfrowy zapis talii ma 156 cyfr, a&#xa0;nie {number}.</translation>
    </message>
    <message>
        <source>The JSON is not well formed.</source>
        <translation>Zapis JSON jest niepoprawny.</translation>
    </message>
    <message>
        <source>The JSON is nested more than {number} levels deep.</source>
        <translation>Zapis JSON przekracza limit poziomów zagnieżdżenia ({number}).</translation>
    </message>
    <message>
        <source>The key “{text}” must hold lists of cards.</source>
        <translation>Klucz „{text}” musi zawierać listy kart.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Plik jest pusty.</translation>
    </message>
    <message>
        <source>It is a binary file, not a Kapall game.</source>
        <translation>To plik binarny, a&#xa0;nie gra programu Kapall.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 1 MB.</source>
        <translation>Plik przekracza limit 1 MB.</translation>
    </message>
    <message>
        <source>It is too long for one deal or position: the limit is {number} characters.</source>
        <translation>Tekst jest za długi na jedno rozdanie lub pozycję: limit znaków to {number}.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>To folder, a nie plik.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Nie ma takiego pliku.</translation>
    </message>
    <message>
        <source>The file cannot be read: {text}.</source>
        <translation>Nie można odczytać pliku: {text}.</translation>
    </message>
    <message>
        <source>No file can have that name.</source>
        <translation>Plik nie może mieć takiej nazwy.</translation>
    </message>
    <message>
        <source>It is not an export or a database of Kapall’s.</source>
        <translation>To nie jest eksport ani baza danych programu Kapall.</translation>
    </message>
    <message>
        <source>The folder holds no games.sqlite3.</source>
        <translation>W folderze nie ma pliku games.sqlite3.</translation>
    </message>
    <message>
        <source>The file is cut short or damaged; copy it again.</source>
        <translation>Plik jest niepełny lub uszkodzony; skopiuj go jeszcze raz.</translation>
    </message>
    <message>
        <source>The database of games is damaged; Kapall’s window recovers a damaged one.</source>
        <translation>Baza danych z&#xa0;grami jest uszkodzona; Kapall odzyskuje ją po otwarciu swojego okna.</translation>
    </message>
    <message>
        <source>It is from a newer Kapall; upgrade this one first.</source>
        <translation>Plik pochodzi z&#xa0;nowszej wersji programu Kapall; najpierw zaktualizuj program.</translation>
    </message>
    <message>
        <source>It is too large: the limit is 4 GB when unpacked, and 1,000 files.</source>
        <translation>Plik jest za duży: limit to 4 GB po rozpakowaniu i&#xa0;1000 plików.</translation>
    </message>
    <message>
        <source>Another import is under way.</source>
        <translation>Trwa inny import.</translation>
    </message>
    <message>
        <source>An export cannot take the place of that file.</source>
        <translation>Eksport nie może zastąpić tego pliku.</translation>
    </message>
    <message>
        <source>The game in the file is draw {other}, but --draw {text} was given.</source>
        <translation>Gra w&#xa0;pliku ma dobieranie po {other}, a&#xa0;podano --draw {text}.</translation>
    </message>
    <message>
        <source>The game in the file has passes {other}, but --passes {text} was given.</source>
        <translation>Liczba przejść gry w&#xa0;pliku to {other}, a&#xa0;podano --passes {text}.</translation>
    </message>
    <message>
        <source>Line {line}: {sentence}</source>
        <translation>Wiersz {line}: {sentence}</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>dysk jest pełny</translation>
    </message>
    <message>
        <source>the folder is read-only</source>
        <translation>folder jest tylko do odczytu</translation>
    </message>
    <message>
        <source>permission is denied</source>
        <translation>brak uprawnień</translation>
    </message>
    <message>
        <source>the file cannot be opened</source>
        <translation>nie można otworzyć pliku</translation>
    </message>
    <message>
        <source>the disk reports an error</source>
        <translation>dysk zgłasza błąd</translation>
    </message>
    <message>
        <source>another program holds the file</source>
        <translation>plik jest zajęty przez inny program</translation>
    </message>
    <message>
        <source>a fault in Kapall</source>
        <translation>błąd w programie Kapall</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln ruch</numerusform>
            <numerusform>%Ln ruchy</numerusform>
            <numerusform>%Ln ruchów</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>I won at Kapall! {facts}</source>
        <translation>Moja wygrana w pasjansie Kapall! {facts}</translation>
    </message>
    <message numerus="yes">
        <source>I finished a Kapall game that came with %Ln move(s) made. {facts}</source>
        <translation>
            <numerusform>Pasjans Kapall dokończony po %Ln gotowym ruchu. {facts}</numerusform>
            <numerusform>Pasjans Kapall dokończony po %Ln gotowych ruchach. {facts}</numerusform>
            <numerusform>Pasjans Kapall dokończony po %Ln gotowych ruchach. {facts}</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot save {name}: {cause}.</source>
        <translation>Nie można zapisać pliku {name}: {cause}.</translation>
    </message>
    <message>
        <source>The game is copied. A friend can paste it into Kapall.</source>
        <translation>Gra skopiowana. Znajomi mogą ją wkleić do programu Kapall.</translation>
    </message>
    <message>
        <source>Kapall games (*.kapall)</source>
        <translation>Gry programu Kapall (*.kapall)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Wszystkie pliki (*)</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Zapisz grę</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Otwórz grę</translation>
    </message>
    <message>
        <source>Export the history</source>
        <translation>Eksportuj historię</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Pliki CSV (*.csv)</translation>
    </message>
    <message>
        <source>Another version of Kapall is open. Close its window, and this one opens by itself.</source>
        <translation>Otwarta jest inna wersja programu Kapall. Zamknij jej okno, a&#xa0;ta otworzy się sama.</translation>
    </message>
    <message>
        <source>Cannot open {name}. {cause}</source>
        <translation>Nie można otworzyć pliku {name}. {cause}</translation>
    </message>
    <message>
        <source>The position is copied, with ? for each unseen card.</source>
        <translation>Pozycja skopiowana, ze znakiem ? zamiast każdej nieznanej karty.</translation>
    </message>
    <message>
        <source>Copy a game, a deal number or a board first.</source>
        <translation>Najpierw skopiuj grę, numer rozdania lub układ kart.</translation>
    </message>
    <message>
        <source>Your latest moves could not be saved ({reason}). If you quit now, they are lost.</source>
        <translation>Nie udało się zapisać ostatnich ruchów ({reason}). Jeśli teraz zakończysz, przepadną.</translation>
    </message>
    <message>
        <source>Quit Kapall?</source>
        <translation>Zamknąć program Kapall?</translation>
    </message>
    <message>
        <source>&amp;Save the game as a file…</source>
        <translation>Zapisz grę do &amp;pliku…</translation>
    </message>
    <message>
        <source>&amp;Quit anyway</source>
        <translation>Zakończ &amp;mimo to</translation>
    </message>
    <message>
        <source>Cannot paste that. {cause}</source>
        <translation>Nie można tego wkleić. {cause}</translation>
    </message>
</context>
<context>
    <name>FirstLesson</name>
    <message>
        <source>First lesson</source>
        <translation>Pierwsza lekcja</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>Krok {number} z {count}</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>Wróć do gry</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Zagraj naprawdę</translation>
    </message>
    <message>
        <source>Columns are built downwards, red and black in turn.</source>
        <translation>Kolumny układa się malejąco, na zmianę czerwone i&#xa0;czarne.</translation>
    </message>
    <message>
        <source>Drag the red nine onto the black ten, or press 2 and then 1.</source>
        <translation>Przeciągnij czerwoną dziewiątkę na czarną dziesiątkę lub naciśnij 2, a&#xa0;potem 1.</translation>
    </message>
    <message>
        <source>That freed a face-down card. To win, you must turn them all.</source>
        <translation>Zakryta karta jest już wolna. Aby wygrać, trzeba odkryć wszystkie.</translation>
    </message>
    <message>
        <source>Click the face-down card, or press 2.</source>
        <translation>Kliknij zakrytą kartę lub naciśnij 2.</translation>
    </message>
    <message>
        <source>The stock holds the rest of the cards.</source>
        <translation>Reszta kart leży w talii.</translation>
    </message>
    <message>
        <source>Click the stock to draw one, or press D.</source>
        <translation>Kliknij talię, aby dobrać kartę, lub naciśnij D.</translation>
    </message>
    <message>
        <source>Each suit has a foundation, built up from ace to king.</source>
        <translation>Każdy kolor ma swoją bazę, układaną od asa do króla.</translation>
    </message>
    <message>
        <source>Double-click the ace to send it up, or press W and then F.</source>
        <translation>Kliknij asa dwukrotnie, aby odłożyć go na bazę, lub naciśnij W, a&#xa0;potem F.</translation>
    </message>
    <message>
        <source>Moving a column’s last card leaves it empty.</source>
        <translation>Gdy zabierzesz ostatnią kartę, kolumna zostaje pusta.</translation>
    </message>
    <message>
        <source>Put the black eight on the red nine, or press 2 and then 1.</source>
        <translation>Połóż czarną ósemkę na czerwoną dziewiątkę lub naciśnij 2, a&#xa0;potem 1.</translation>
    </message>
    <message>
        <source>Only a king can start an empty column. Its cards go with it.</source>
        <translation>Pustą kolumnę może zacząć tylko król. Jego karty idą razem z&#xa0;nim.</translation>
    </message>
    <message>
        <source>Drag the red king to the empty column, or press 4 and then 2.</source>
        <translation>Przeciągnij czerwonego króla do pustej kolumny lub naciśnij 4, a&#xa0;potem 2.</translation>
    </message>
    <message>
        <source>One card is still face down.</source>
        <translation>Jedna karta jest jeszcze zakryta.</translation>
    </message>
    <message>
        <source>Click it, or press 4.</source>
        <translation>Kliknij ją lub naciśnij 4.</translation>
    </message>
    <message>
        <source>With every card face up, the rest can play itself.</source>
        <translation>Gdy wszystkie karty są odkryte, reszta może ułożyć się sama.</translation>
    </message>
    <message>
        <source>Press Finish, and all the cards go up.</source>
        <translation>Naciśnij Dokończ, a&#xa0;wszystkie karty trafią na bazy.</translation>
    </message>
    <message>
        <source>All four foundations are full. You won!</source>
        <translation>Wszystkie cztery bazy są pełne. Wygrana!</translation>
    </message>
    <message>
        <source>That is the whole game. If you get stuck, ask for a hint.</source>
        <translation>I&#xa0;to cała filozofia. Gdy utkniesz, poproś o&#xa0;podpowiedź.</translation>
    </message>
</context>
<context>
    <name>Habit</name>
    <message>
        <source>Giving up with a way on</source>
        <translation>Poddawanie gry, choć jest wyjście</translation>
    </message>
    <message>
        <source>Putting a needed stock card out of reach</source>
        <translation>Tracenie z zasięgu potrzebnej karty talii</translation>
    </message>
    <message>
        <source>Playing stock cards that help nothing</source>
        <translation>Wykładanie z&#xa0;talii kart, które nic nie dają</translation>
    </message>
    <message>
        <source>Choosing the wrong king or twin</source>
        <translation>Wybór niewłaściwego króla lub bliźniaka</translation>
    </message>
    <message>
        <source>Emptying a column with no king in sight</source>
        <translation>Opróżnianie kolumny, gdy nie widać króla</translation>
    </message>
    <message>
        <source>Giving a stock card another card’s place</source>
        <translation>Zajmowanie kartą z&#xa0;talii miejsca innej karty</translation>
    </message>
    <message>
        <source>Uncovering the shallower pile</source>
        <translation>Wybór kolumny, w&#xa0;której jest mniej zakrytych</translation>
    </message>
    <message>
        <source>Drawing past a card that you need</source>
        <translation>Pomijanie potrzebnej karty przy dobieraniu</translation>
    </message>
    <message>
        <source>Sending cards up too early</source>
        <translation>Zbyt wczesne odkładanie kart na bazy</translation>
    </message>
    <message>
        <source>Other slips</source>
        <translation>Inne potknięcia</translation>
    </message>
    <message numerus="yes">
        <source>You did it %n time(s) in your latest {games} games.</source>
        <translation>
            <numerusform>Zdarzyło ci się to %n raz w&#xa0;ostatnich {games} grach.</numerusform>
            <numerusform>Zdarzyło ci się to %n razy w&#xa0;ostatnich {games} grach.</numerusform>
            <numerusform>Zdarzyło ci się to %n razy w&#xa0;ostatnich {games} grach.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It costs you about %n win(s) in 100 games.</source>
        <translation>
            <numerusform>Tracisz przez to średnio %n wygraną na 100 gier.</numerusform>
            <numerusform>Tracisz przez to średnio %n wygrane na 100 gier.</numerusform>
            <numerusform>Tracisz przez to średnio %n wygranych na 100 gier.</numerusform>
        </translation>
    </message>
    <message>
        <source>↘ You do it less often than you did.</source>
        <translation>↘ Robisz to rzadziej niż wcześniej.</translation>
    </message>
    <message>
        <source>↗ You do it more often than you did.</source>
        <translation>↗ Robisz to częściej niż wcześniej.</translation>
    </message>
    <message>
        <source>→ No clear change so far.</source>
        <translation>→ Na razie bez wyraźnej zmiany.</translation>
    </message>
</context>
<context>
    <name>Harm</name>
    <message>
        <source>It took the only place for {0:the}.</source>
        <translation>Ten ruch zabrał jedyne miejsce dla {0:gen}.</translation>
    </message>
    <message>
        <source>It was needed as a place for {0:the}.</source>
        <translation>Ta karta była potrzebna jako miejsce dla {0:gen}.</translation>
    </message>
    <message>
        <source>It covered {0:the}, which could have gone up first.</source>
        <translation>Ten ruch przykrył {0:acc}, a&#xa0;tę kartę można było najpierw odłożyć na bazę.</translation>
    </message>
    <message>
        <source>It covered {0:the}, which was needed back in a column.</source>
        <translation>Ten ruch przykrył {0:acc}, a&#xa0;ta karta była znów potrzebna w&#xa0;kolumnie.</translation>
    </message>
    <message>
        <source>It put {cards:the} out of reach.</source>
        <translation>Przez ten ruch tracisz z&#xa0;zasięgu {cards:acc}.</translation>
    </message>
    <message>
        <source>It left {0:the} out of reach, which the better plan plays.</source>
        <translation>Ten ruch zostawił poza zasięgiem {0:acc}, a&#xa0;lepszy plan używa tej karty.</translation>
    </message>
    <message>
        <source>It left {0:the} without a place: the column was needed for {1:the}.</source>
        <translation>Ten ruch zostawił {0:acc} bez miejsca: kolumna była potrzebna dla {1:gen}.</translation>
    </message>
    <message>
        <source>It left {0:the} without a place: the column was needed for {1:the} or {2:the}.</source>
        <translation>Ten ruch zostawił {0:acc} bez miejsca: kolumna była potrzebna dla {1:gen} lub {2:gen}.</translation>
    </message>
    <message>
        <source>It took the only place for {0:the}, which had yet to turn up.</source>
        <translation>Ten ruch zabrał jedyne miejsce dla {0:gen}, zanim ta karta się pojawiła.</translation>
    </message>
    <message>
        <source>It took the only place for {cards:the}, which were still unseen.</source>
        <translation>Ten ruch zabrał jedyne miejsce dla {cards:gen}, zanim te karty się pojawiły.</translation>
    </message>
    <message numerus="yes">
        <source>It changed which stock cards come up, with %n of them unseen.</source>
        <translation>
            <numerusform>Po tym ruchu z&#xa0;talii wychodzą inne karty, a&#xa0;%n karta talii była jeszcze nieznana.</numerusform>
            <numerusform>Po tym ruchu z&#xa0;talii wychodzą inne karty, a&#xa0;%n karty talii były jeszcze nieznane.</numerusform>
            <numerusform>Po tym ruchu z&#xa0;talii wychodzą inne karty, a&#xa0;%n kart talii było jeszcze nieznanych.</numerusform>
        </translation>
    </message>
    <message>
        <source>After it, the coach finds no way to turn another card.</source>
        <translation>Po tym ruchu trener nie widzi sposobu na odkrycie kolejnej karty.</translation>
    </message>
    <message>
        <source>It went up too early, and has to come back down.</source>
        <translation>Ta karta trafiła na bazę za wcześnie i&#xa0;musi z&#xa0;niej wrócić.</translation>
    </message>
    <message>
        <source>It came too soon: the better plan moves another card first.</source>
        <translation>Na ten ruch było za wcześnie: lepszy plan najpierw przekłada inną kartę.</translation>
    </message>
    <message>
        <source>It frees no face-down card, and was better left in the waste.</source>
        <translation>Ta karta nie uwalnia żadnej zakrytej i&#xa0;lepiej było zostawić ją na stosie.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Rules</source>
        <translation>Zasady</translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation>Klawisze i mysz</translation>
    </message>
    <message>
        <source>Keys on the table</source>
        <translation>Klawisze przy stole</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Mysz</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Polecenia</translation>
    </message>
    <message>
        <source>In a review</source>
        <translation>W analizie</translation>
    </message>
    <message>
        <source>About Kapall</source>
        <translation>O programie Kapall</translation>
    </message>
    <message>
        <source>Klondike solitaire, with no ads, no account and no network.</source>
        <translation>Pasjans Klondike bez reklam, bez konta i&#xa0;bez internetu.</translation>
    </message>
    <message>
        <source>Your games are kept in {folder}.</source>
        <translation>Twoje gry są zapisywane w&#xa0;folderze {folder}.</translation>
    </message>
    <message>
        <source>The translations were written by a language model, and no native speaker has reviewed them. To correct one, open an issue where you got Kapall, with the words as they are and as they should be.</source>
        <translation>Tłumaczenia napisał model językowy i&#xa0;nie sprawdził ich żaden rodzimy użytkownik języka. Aby coś poprawić, zgłoś błąd tam, skąd masz program Kapall, i&#xa0;podaj obecne oraz poprawne brzmienie.</translation>
    </message>
    <message>
        <source>Built with Qt {qt} and PySide6, under the LGPL.</source>
        <translation>Korzysta z&#xa0;Qt {qt} i&#xa0;PySide6 na licencji LGPL.</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <translation>Dobierz z talii</translation>
    </message>
    <message>
        <source>Pick up from the waste, a column or a foundation</source>
        <translation>Podnieś kartę ze stosu, z&#xa0;kolumny lub z&#xa0;bazy</translation>
    </message>
    <message>
        <source>Put down there: W 3, 5 F and 2 6 are each one move</source>
        <translation>Połóż ją tam: W&#xa0;3, 5 F i&#xa0;2 6 to pojedyncze ruchy</translation>
    </message>
    <message>
        <source>Turn a face-down top card</source>
        <translation>Odkryj zakrytą kartę na wierzchu</translation>
    </message>
    <message>
        <source>Step to the next foundation’s card</source>
        <translation>Przejdź do karty z następnej bazy</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Strzałki</translation>
    </message>
    <message>
        <source>Move the focus</source>
        <translation>Przesuń zaznaczenie</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spacja</translation>
    </message>
    <message>
        <source>Pick up or put down</source>
        <translation>Podnieś lub połóż</translation>
    </message>
    <message>
        <source>Play as a double-click would</source>
        <translation>Zagraj jak dwukrotnym kliknięciem</translation>
    </message>
    <message>
        <source>Put back, close a message, or leave full screen</source>
        <translation>Zrezygnuj z&#xa0;ruchu, zamknij komunikat lub opuść pełny ekran</translation>
    </message>
    <message>
        <source>Go to the buttons of a message</source>
        <translation>Przejdź do przycisków komunikatu</translation>
    </message>
    <message>
        <source>The move before or after</source>
        <translation>Poprzedni lub następny ruch</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Kółko myszy</translation>
    </message>
    <message>
        <source>The deal, or the last move</source>
        <translation>Rozdanie lub ostatni ruch</translation>
    </message>
    <message>
        <source>The key moment before or after</source>
        <translation>Poprzedni lub następny kluczowy moment</translation>
    </message>
    <message>
        <source>Play the moves, or pause</source>
        <translation>Odtwórz ruchy lub wstrzymaj</translation>
    </message>
    <message>
        <source>At a mistake, be shown the better line</source>
        <translation>Przy błędzie pokaż lepszy wariant</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Przeciągnij</translation>
    </message>
    <message>
        <source>Move a card or a run</source>
        <translation>Przełóż kartę lub sekwens</translation>
    </message>
    <message>
        <source>Click, click</source>
        <translation>Kliknij i kliknij</translation>
    </message>
    <message>
        <source>Pick a card up, then put it down</source>
        <translation>Podnieś kartę, a potem ją połóż</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Kliknij dwukrotnie</translation>
    </message>
    <message>
        <source>Send a card up, or else to its best column</source>
        <translation>Odłóż kartę na bazę, a&#xa0;jeśli się nie da, do najlepszej kolumny</translation>
    </message>
    <message>
        <source>Right-click the felt</source>
        <translation>Kliknij stół prawym</translation>
    </message>
    <message>
        <source>Send up all safe cards</source>
        <translation>Odłóż na bazy wszystkie bezpieczne karty</translation>
    </message>
    <message>
        <source>Hold the right button</source>
        <translation>Przytrzymaj prawy</translation>
    </message>
    <message>
        <source>See a covered card whole</source>
        <translation>Zobacz całą przykrytą kartę</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Bazy</translation>
    </message>
    <message>
        <source>Tableau: columns 1 to 7</source>
        <translation>Kolumny od 1 do 7</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Rules</source>
        <translation>Zasady</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ruchy</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Początek</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Rozdanie</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Wzorzec</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkty</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Wygrana</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Przegrana</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>W toku</translation>
    </message>
    <message>
        <source>Won, assisted</source>
        <translation>Wygrana z podglądem</translation>
    </message>
    <message>
        <source>Solution shown</source>
        <translation>Pokazano rozwiązanie</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Każdy wynik</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Wszystkie zasady</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Analiza</translation>
    </message>
    <message>
        <source>Con&amp;tinue</source>
        <translation>&amp;Kontynuuj</translation>
    </message>
    <message>
        <source>&amp;Deal again</source>
        <translation>&amp;Od nowa</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>Kopi&amp;uj</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Zapisz &amp;jako…</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this language, in itself.</extracomment>
        <translation>Polski</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>pl</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>Done</source>
        <translation>Zaliczona</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Nauka</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>Co &amp;dalej</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lekcje</translation>
    </message>
    <message>
        <source>&amp;Your mistakes</source>
        <translation>Twoje &amp;błędy</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>&amp;Zadania</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lekcja</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be judged</source>
        <translation>
            <numerusform>Nie udało się ocenić %n gry</numerusform>
            <numerusform>Nie udało się ocenić %n gier</numerusform>
            <numerusform>Nie udało się ocenić %n gier</numerusform>
        </translation>
    </message>
    <message>
        <source>Your habits, accuracy and mistakes come from the other games.</source>
        <translation>Twoje nawyki, dokładność i&#xa0;błędy pochodzą z&#xa0;pozostałych gier.</translation>
    </message>
    <message>
        <source>An example from your games</source>
        <translation>Przykład z twoich gier</translation>
    </message>
    <message>
        <source>Do this next</source>
        <translation>Zrób to teraz</translation>
    </message>
    <message>
        <source>Your costliest habit</source>
        <translation>Twój najkosztowniejszy nawyk</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) to go.</source>
        <translation>
            <numerusform>Została %n gra.</numerusform>
            <numerusform>Zostały %n gry.</numerusform>
            <numerusform>Zostało %n gier.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Przeglądam twoje gry…</translation>
    </message>
    <message numerus="yes">
        <source>Finish %n more game(s) under these rules, and Kapall will name it.</source>
        <translation>
            <numerusform>Skończ jeszcze %n grę na tych zasadach, a&#xa0;Kapall go wskaże.</numerusform>
            <numerusform>Skończ jeszcze %n gry na tych zasadach, a&#xa0;Kapall go wskaże.</numerusform>
            <numerusform>Skończ jeszcze %n gier na tych zasadach, a&#xa0;Kapall go wskaże.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few games to tell</source>
        <translation>Za mało gier, by to ocenić</translation>
    </message>
    <message>
        <source>Your accuracy: {share} of your decisions cost little or nothing.</source>
        <translation>Twoja dokładność: {share} decyzji kosztowało niewiele albo nic.</translation>
    </message>
    <message>
        <source>None worth naming</source>
        <translation>Nic, o czym warto mówić</translation>
    </message>
    <message>
        <source>The cure: {rule}</source>
        <translation>Rada: {rule}</translation>
    </message>
    <message>
        <source>The rules of the game, by playing them.</source>
        <translation>Zasady gry w praktyce.</translation>
    </message>
    <message>
        <source>A position where you went wrong comes back after one, three and seven days, until you have played it right three times.</source>
        <translation>Pozycja z&#xa0;twoim błędem wraca po jednym, trzech i&#xa0;siedmiu dniach, aż trzy razy zagrasz ją dobrze.</translation>
    </message>
    <message>
        <source>No mistake is waiting today</source>
        <translation>Dziś nie czeka żaden błąd</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to play right</source>
        <translation>
            <numerusform>%n błąd do poprawienia</numerusform>
            <numerusform>%n błędy do poprawienia</numerusform>
            <numerusform>%n błędów do poprawienia</numerusform>
        </translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Spróbuj</translation>
    </message>
    <message>
        <source>{right} right of your latest {tried}.</source>
        <translation>Ostatnio poprawnie: {right} z {tried}.</translation>
    </message>
    <message>
        <source>Not tried yet.</source>
        <translation>Jeszcze bez podejścia.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Zadania</translation>
    </message>
    <message>
        <source>Each comes from your weakest theme. You have solved {solved} of {count}.</source>
        <translation>Każde dotyczy tematu, który idzie ci najsłabiej. Rozwiązane: {solved} z&#xa0;{count}.</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Twoje błędy</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Powtórz</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Zacznij</translation>
    </message>
    <message>
        <source>You moved {card:the}.</source>
        <translation>To był ruch {card:ins}.</translation>
    </message>
    <message>
        <source>It cost {share} of a win.</source>
        <translation>Koszt: {share} szans na wygraną.</translation>
    </message>
    <message>
        <source>It comes back on {day}.</source>
        <translation>Wróci {day}.</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>With this rule, a simulated player’s typical win took {after} moves, down from {before}, and it won no less often.</source>
        <translation>Dzięki tej regule symulowany gracz wygrywał zwykle w&#xa0;{after} ruchach zamiast {before}, i&#xa0;to nie rzadziej.</translation>
    </message>
    <message>
        <source>With this rule, a simulated player won {share} more games.</source>
        <translation>Dzięki tej regule symulowany gracz wygrał o&#xa0;{share} więcej gier.</translation>
    </message>
    <message>
        <source>Do not give up early</source>
        <translation>Nie poddawaj się za wcześnie</translation>
    </message>
    <message>
        <source>Play on until a whole pass through the stock changes nothing.</source>
        <translation>Graj dalej, aż całe przejście talii niczego nie zmieni.</translation>
    </message>
    <message>
        <source>Every card that you move changes what the next pass offers. Look at a card that lies on face-down ones, and ask which stock cards would make a place for it.</source>
        <translation>Każda przełożona karta zmienia to, co przyniesie następne przejście. Spójrz na kartę leżącą na zakrytych i&#xa0;pomyśl, które karty z&#xa0;talii zrobiłyby dla niej miejsce.</translation>
    </message>
    <message>
        <source>Split a run</source>
        <translation>Rozdziel sekwens</translation>
    </message>
    <message>
        <source>Move part of a run, to send up the card under it.</source>
        <translation>Przełóż część sekwensu, aby odłożyć na bazę kartę spod niej.</translation>
    </message>
    <message>
        <source>A run need not move whole. Its lower part can go to the other card of the same rank and colour, and leave a card free for its foundation.</source>
        <translation>Sekwensu nie trzeba przekładać w&#xa0;całości. Jego dolna część może przejść na drugą kartę tej samej wartości i&#xa0;barwy, a&#xa0;uwolniona karta trafić na bazę.</translation>
    </message>
    <message>
        <source>Hold a card back</source>
        <translation>Nie spiesz się na bazę</translation>
    </message>
    <message>
        <source>Send a card up only when it is safe, or frees a face-down one.</source>
        <translation>Odkładaj kartę na bazę tylko wtedy, gdy to bezpieczne albo uwalnia zakrytą.</translation>
    </message>
    <message>
        <source>A card in a column is a place for another. Aces and twos are always safe to send up; a higher card is safe once no lower one can need it.</source>
        <translation>Karta w&#xa0;kolumnie to miejsce dla innej. Asy i&#xa0;dwójki zawsze można odłożyć bezpiecznie, a&#xa0;wyższą kartę dopiero wtedy, gdy nie przyda się już żadnej niższej.</translation>
    </message>
    <message>
        <source>Uncover first</source>
        <translation>Najpierw odkrywaj</translation>
    </message>
    <message>
        <source>Free a face-down card first, unless that spoils a better plan.</source>
        <translation>Najpierw uwolnij zakrytą kartę, chyba że zepsuje to lepszy plan.</translation>
    </message>
    <message>
        <source>Games are lost to the cards that stay face down. A stock card comes round again, so it should seldom get the place that a card on a pile could have.</source>
        <translation>Przegrywa się przez karty, które zostają zakryte. Karta z&#xa0;talii jeszcze wróci, więc rzadko powinna dostać miejsce, które może zająć karta leżąca na zakrytych.</translation>
    </message>
    <message>
        <source>The deepest pile first</source>
        <translation>Najpierw najgłębsza kolumna</translation>
    </message>
    <message>
        <source>Given the choice, uncover the pile with most face-down cards.</source>
        <translation>Gdy masz wybór, odkrywaj kolumnę, w&#xa0;której jest najwięcej zakrytych kart.</translation>
    </message>
    <message>
        <source>Two cards often want the same place, and only one gets it. The one that stays should hold as few cards down as it can. Choose another pile only for a gain that you can see.</source>
        <translation>Dwie karty często pasują w&#xa0;to samo miejsce, a&#xa0;dostanie je tylko jedna. Ta, która zostaje, powinna blokować jak najmniej kart. Inną kolumnę wybieraj tylko wtedy, gdy widzisz w&#xa0;tym korzyść.</translation>
    </message>
    <message>
        <source>A column for a king</source>
        <translation>Kolumna dla króla</translation>
    </message>
    <message>
        <source>Empty a column only when a king is waiting for it.</source>
        <translation>Opróżniaj kolumnę tylko wtedy, gdy czeka na nią król.</translation>
    </message>
    <message>
        <source>An empty column is of no use without a king, and the cards that leave it take a place that another card may need. The move can wait.</source>
        <translation>Bez króla pusta kolumna nic nie daje, a&#xa0;zabrane z&#xa0;niej karty zajmują miejsce, które może się przydać innej. Ten ruch może poczekać.</translation>
    </message>
    <message>
        <source>Bring a card back</source>
        <translation>Zdejmij kartę z bazy</translation>
    </message>
    <message>
        <source>Take a card down from its foundation, to free a face-down one.</source>
        <translation>Zdejmij kartę z bazy, aby uwolnić zakrytą.</translation>
    </message>
    <message>
        <source>The top card of a foundation is still in play. Back in a column, it can be the place that a card on a pile has been waiting for.</source>
        <translation>Wierzchnia karta bazy wciąż jest w&#xa0;grze. Gdy wróci do kolumny, może stać się miejscem, na które czeka karta leżąca na zakrytych.</translation>
    </message>
    <message>
        <source>Kings and twins</source>
        <translation>Króle i bliźniaki</translation>
    </message>
    <message>
        <source>Give a stock card the last place of its kind only if that helps a pile.</source>
        <translation>Ostatnie pasujące miejsce dawaj karcie z&#xa0;talii tylko wtedy, gdy pomaga to odkryć kolumnę.</translation>
    </message>
    <message>
        <source>Twins have the same rank and colour, and want the same places; all four kings want an empty column. The one that you cannot see may lie on face-down cards.</source>
        <translation>Bliźniaki mają tę samą wartość i&#xa0;barwę, więc pasują w&#xa0;te same miejsca; wszystkie cztery króle potrzebują pustej kolumny. Ten, którego nie widzisz, może leżeć na zakrytych kartach.</translation>
    </message>
    <message>
        <source>Leave it in the stock</source>
        <translation>Zostaw ją w talii</translation>
    </message>
    <message>
        <source>Leave a stock card that helps no pile and may be in the way.</source>
        <translation>Zostaw w&#xa0;talii kartę, która nie pomaga nic odkryć, a&#xa0;może przeszkadzać.</translation>
    </message>
    <message>
        <source>In draw 1, every stock card is there when you need it. Once it is in a column, it covers a place that a hidden card may need. This rule is for draw 1 alone.</source>
        <translation>Przy dobieraniu po 1 każda karta talii jest pod ręką, gdy jej potrzebujesz. W&#xa0;kolumnie zajmuje miejsce, które może się przydać ukrytej karcie. Ta reguła dotyczy tylko dobierania po 1.</translation>
    </message>
    <message>
        <source>The order of the stock</source>
        <translation>Kolejność w talii</translation>
    </message>
    <message>
        <source>Look through the stock first, and keep playable cards within reach.</source>
        <translation>Najpierw przejrzyj talię i&#xa0;trzymaj w&#xa0;zasięgu karty, które da się zagrać.</translation>
    </message>
    <message>
        <source>In draw 3, taking a card shifts all those after it. Point at the waste’s top card, and the strip shows which would go out of reach. If one of those could be played, leave the card, unless a pile needs it.</source>
        <translation>Przy dobieraniu po 3 wzięcie karty przesuwa wszystkie następne. Wskaż wierzchnią kartę stosu, a&#xa0;pasek pokaże, które wypadłyby z&#xa0;zasięgu. Jeśli którąś z&#xa0;nich da się zagrać, zostaw tę kartę, chyba że pomaga odkryć kolumnę.</translation>
    </message>
    <message>
        <source>Save a pass</source>
        <translation>Oszczędź przejście</translation>
    </message>
    <message>
        <source>Play a stock card as it passes, if it is in no card’s way.</source>
        <translation>Zagraj kartę z&#xa0;talii od razu, jeśli żadnej innej nie przeszkadza.</translation>
    </message>
    <message>
        <source>A card that you draw past costs a whole round of the stock to fetch. Take it now, unless it takes a place that its twin may need, covers a card that will soon go up, or puts a needed card out of reach.</source>
        <translation>Powrót po pominiętą kartę kosztuje całe przejście talii. Weź ją od razu, chyba że zajmie miejsce, które może się przydać jej bliźniakowi, przykryje kartę, która wkrótce trafi na bazę, albo usunie z&#xa0;zasięgu potrzebną kartę.</translation>
    </message>
</context>
<context>
    <name>Loss</name>
    <message>
        <source>You turned up every card in the columns.</source>
        <translation>Udało ci się odkryć wszystkie karty w&#xa0;kolumnach.</translation>
    </message>
    <message numerus="yes">
        <source>You turned up all but %Ln card(s).</source>
        <translation>
            <numerusform>Do odkrycia została tylko %Ln karta.</numerusform>
            <numerusform>Do odkrycia zostały tylko %Ln karty.</numerusform>
            <numerusform>Do odkrycia zostało tylko %Ln kart.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got %Ln card(s) onto the foundations.</source>
        <translation>
            <numerusform>Udało ci się odłożyć na bazy %Ln kartę.</numerusform>
            <numerusform>Udało ci się odłożyć na bazy %Ln karty.</numerusform>
            <numerusform>Udało ci się odłożyć na bazy %Ln kart.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You turned up %Ln face-down card(s).</source>
        <translation>
            <numerusform>Udało ci się odkryć %Ln kartę.</numerusform>
            <numerusform>Udało ci się odkryć %Ln karty.</numerusform>
            <numerusform>Udało ci się odkryć %Ln kart.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Gra</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Ruch</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Trener</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Pomo&amp;c</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Draw from the stock.</source>
        <translation>Dobierz z talii.</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <translation>Odwróć stos.</translation>
    </message>
    <message>
        <source>Turn the top card of column {column}.</source>
        <translation>Odkryj wierzchnią kartę w&#xa0;kolumnie {column}.</translation>
    </message>
    <message>
        <source>Move {card:the} to its foundation.</source>
        <translation>Odłóż {card:acc} na bazę.</translation>
    </message>
    <message>
        <source>Move {card:the} onto {target:the}.</source>
        <translation>Przełóż {card:acc} na {target:acc}.</translation>
    </message>
    <message>
        <source>Move {card:the} to column {column}.</source>
        <translation>Przełóż {card:acc} do kolumny {column}.</translation>
    </message>
    <message>
        <source>The waste is turned over.</source>
        <translation>Odwrócono stos.</translation>
    </message>
    <message>
        <source>Drew {card:the}.</source>
        <translation>Dobrano {card:acc}.</translation>
    </message>
    <message>
        <source>Turned up {card:the} in column {column}.</source>
        <translation>Odkryto {card:acc} w kolumnie {column}.</translation>
    </message>
    <message>
        <source>{card:Name} to its foundation.</source>
        <translation>{card:Nom} na bazę.</translation>
    </message>
    <message>
        <source>{card:Name} to column {column}.</source>
        <translation>{card:Nom} do kolumny {column}.</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Turn it</source>
        <translation>Odkryj</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dobierz</translation>
    </message>
    <message>
        <source>Turn over</source>
        <translation>Odwróć</translation>
    </message>
    <message>
        <source>Draw and play</source>
        <translation>Dobierz i zagraj</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Zagraj</translation>
    </message>
    <message>
        <source>Cannot save just now ({reason}). Play on: saving catches up once it can.</source>
        <translation>Nie można teraz zapisać gry ({reason}). Graj dalej: wszystko się zapisze, gdy tylko będzie można.</translation>
    </message>
    <message>
        <source>Your saved games are from a newer Kapall and are left untouched, so nothing that you play now is saved.</source>
        <translation>Twoje zapisane gry pochodzą z&#xa0;nowszej wersji programu Kapall i&#xa0;pozostaną nietknięte, więc obecne gry nie są zapisywane.</translation>
    </message>
    <message>
        <source>Your saved games could not be upgraded ({reason}) and are left untouched, so nothing that you play now is saved.</source>
        <translation>Zapisanych gier nie udało się zaktualizować ({reason}). Pozostaną nietknięte, więc obecne gry nie są zapisywane.</translation>
    </message>
    <message numerus="yes">
        <source>Another file had taken the place of your saved games. Kapall has joined in %Ln game(s) from its backup, so you have the games of both.</source>
        <translation>
            <numerusform>W&#xa0;miejscu twoich zapisanych gier znalazł się inny plik. Kapall dołączył %Ln grę z&#xa0;kopii zapasowej, więc masz gry z&#xa0;obu plików.</numerusform>
            <numerusform>W&#xa0;miejscu twoich zapisanych gier znalazł się inny plik. Kapall dołączył %Ln gry z&#xa0;kopii zapasowej, więc masz gry z&#xa0;obu plików.</numerusform>
            <numerusform>W&#xa0;miejscu twoich zapisanych gier znalazł się inny plik. Kapall dołączył %Ln gier z&#xa0;kopii zapasowej, więc masz gry z&#xa0;obu plików.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have gone back to a backup. What you had before is kept as {name}.</source>
        <translation>Przywrócono kopię zapasową. Poprzednie dane zachowano jako {name}.</translation>
    </message>
    <message>
        <source>The file of saved games was missing.</source>
        <translation>Nie znaleziono pliku z zapisanymi grami.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged, and is kept as {name}.</source>
        <translation>Plik z&#xa0;zapisanymi grami był uszkodzony; zachowano go jako {name}.</translation>
    </message>
    <message>
        <source>This game goes on from its last readable move.</source>
        <translation>Ta gra toczy się dalej od ostatniego ruchu, który udało się odczytać.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could be read from it.</source>
        <translation>
            <numerusform>Udało się z niego odczytać %Ln grę.</numerusform>
            <numerusform>Udało się z niego odczytać %Ln gry.</numerusform>
            <numerusform>Udało się z niego odczytać %Ln gier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) came back from the backup of {day}.</source>
        <translation>
            <numerusform>Odzyskano %Ln grę z&#xa0;kopii zapasowej z&#xa0;{day}.</numerusform>
            <numerusform>Odzyskano %Ln gry z&#xa0;kopii zapasowej z&#xa0;{day}.</numerusform>
            <numerusform>Odzyskano %Ln gier z&#xa0;kopii zapasowej z&#xa0;{day}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>Something went wrong ({summary}), but your game is safe. See {log}.</source>
        <translation>Coś poszło nie tak ({summary}), ale twoja gra jest bezpieczna. Szczegóły: {log}.</translation>
    </message>
    <message>
        <source>When should the change begin?</source>
        <translation>Od kiedy wprowadzić zmianę?</translation>
    </message>
    <message>
        <source>Now, with a new game</source>
        <translation>Teraz, w nowej grze</translation>
    </message>
    <message>
        <source>With the next game</source>
        <translation>Od następnej gry</translation>
    </message>
    <message>
        <source>New to Klondike? A first lesson takes a few minutes.</source>
        <translation>Nie znasz pasjansa Klondike? Pierwsza lekcja zajmie kilka minut.</translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation>Naucz mnie</translation>
    </message>
    <message>
        <source>Import my records…</source>
        <translation>Importuj wyniki…</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>Wróć do niej</translation>
    </message>
    <message>
        <source>Your last game was not finished.</source>
        <translation>Poprzednia gra nie została skończona.</translation>
    </message>
    <message>
        <source>Every card is face up, and the rest can play itself.</source>
        <translation>Wszystkie karty są odkryte, a&#xa0;reszta może ułożyć się sama.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Kontynuuj</translation>
    </message>
    <message>
        <source>The clock waits for you.</source>
        <translation>Zegar na ciebie poczeka.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>There is still a way on, with the cards that you have seen.</source>
        <translation>Znane ci karty dają jeszcze wyjście.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Pokaż</translation>
    </message>
    <message>
        <source>Never tell me</source>
        <translation>Nie przypominaj</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Przerwij</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Cofnij grę</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Rozwiązanie</translation>
    </message>
    <message>
        <source>Shall Kapall turn face-down cards for you?</source>
        <translation>Czy Kapall ma odkrywać karty za ciebie?</translation>
    </message>
    <message>
        <source>Shall Kapall send cards up for you, once no other card can need them?</source>
        <translation>Czy Kapall ma sam odkładać na bazy karty, które nie przydadzą się już innym?</translation>
    </message>
    <message>
        <source>Yes, please</source>
        <translation>Tak, proszę</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nie, dziękuję</translation>
    </message>
</context>
<context>
    <name>Open</name>
    <message>
        <source>Open</source>
        <translation>Otwórz</translation>
    </message>
    <message>
        <source>&amp;Number, text or file</source>
        <translation>&amp;Numer, tekst lub plik</translation>
    </message>
    <message>
        <source>&amp;Set up a position</source>
        <translation>Ustaw pozyc&amp;ję</translation>
    </message>
    <message>
        <source>A deal number, a game or a position</source>
        <translation>Numer rozdania, gra lub pozycja</translation>
    </message>
    <message>
        <source>Choose a &amp;file…</source>
        <translation>&amp;Wybierz plik…</translation>
    </message>
    <message>
        <source>Type a deal number, or paste a game, a board or another solver’s position. In a board, ? is a card that you do not know.</source>
        <translation>Wpisz numer rozdania albo wklej grę, układ kart lub pozycję z&#xa0;innego programu. W&#xa0;układzie znak ? to karta, której nie znasz.</translation>
    </message>
    <message>
        <source>The present pass</source>
        <translation>Bieżące przejście</translation>
    </message>
    <message>
        <source>There is nothing to open yet.</source>
        <translation>Nie ma jeszcze czego otworzyć.</translation>
    </message>
    <message>
        <source>The position is ready to open.</source>
        <translation>Pozycję można już otworzyć.</translation>
    </message>
</context>
<context>
    <name>Peeking</name>
    <message>
        <source>Look at the hidden cards?</source>
        <translation>Podejrzeć ukryte karty?</translation>
    </message>
    <message>
        <source>This looks at the hidden cards.</source>
        <translation>Kapall zajrzy w ukryte karty.</translation>
    </message>
    <message>
        <source>Look at these moves?</source>
        <translation>Podejrzeć te ruchy?</translation>
    </message>
    <message>
        <source>These are moves in the deal that you are playing.</source>
        <translation>To ruchy z&#xa0;rozdania, które właśnie układasz.</translation>
    </message>
    <message>
        <source>You can still win the game, but it will count as assisted and set no record, and so will any later attempt at this deal.</source>
        <translation>Nadal możesz wygrać, ale będzie to gra z&#xa0;podglądem, bez prawa do rekordu, tak jak każda następna próba w&#xa0;tym rozdaniu.</translation>
    </message>
    <message>
        <source>Hint is always free: it sees only what you see.</source>
        <translation>Z&#xa0;podpowiedzi możesz korzystać do woli: widzi tylko to, co ty.</translation>
    </message>
    <message>
        <source>&amp;Look</source>
        <translation>&amp;Podejrzyj</translation>
    </message>
    <message>
        <source>&amp;Do not ask again</source>
        <translation>&amp;Nie pytaj więcej</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Or type: 7h</source>
        <translation>Lub wpisz: 7ki</translation>
    </message>
    <message>
        <source>Type a rank and a suit, such as 7h, 10s or qd.</source>
        <translation>Wpisz wartość i&#xa0;kolor, np. 7ki, 10p, 3t lub qka.</translation>
    </message>
    <message>
        <source>Which card came up in column {column}?</source>
        <translation>Jaką kartę odkryto w kolumnie {column}?</translation>
    </message>
    <message>
        <source>Which card did you draw?</source>
        <translation>Jaka karta wyszła z talii?</translation>
    </message>
    <message>
        <source>And which card lies on top?</source>
        <translation>A jaka karta leży na wierzchu?</translation>
    </message>
    <message>
        <source>Which card lies on that one?</source>
        <translation>Jaka karta leży na niej?</translation>
    </message>
    <message>
        <source>Which of the cards that you drew lies lowest?</source>
        <translation>Która z dobranych kart leży na spodzie?</translation>
    </message>
    <message>
        <source>{card:Name} has been seen already. Which card is it?</source>
        <translation>{card:Acc} już podano. Jaka to karta?</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>A picture for the backs</source>
        <translation>Obraz na rewersy</translation>
    </message>
    <message>
        <source>A picture for the table</source>
        <translation>Obraz na stół</translation>
    </message>
    <message>
        <source>Cannot read {name}: {cause}.</source>
        <translation>Nie można odczytać pliku {name}: {cause}.</translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png *.webp)</source>
        <translation>Obrazy (*.jpg *.jpeg *.png *.webp)</translation>
    </message>
    <message>
        <source>{name} is not a JPEG, PNG or WebP picture.</source>
        <translation>Plik {name} nie jest obrazem JPEG, PNG ani WebP.</translation>
    </message>
    <message>
        <source>{name} is cut short or damaged.</source>
        <translation>Plik {name} jest niepełny lub uszkodzony.</translation>
    </message>
    <message>
        <source>{name} is past the limit of {size} MB or {pixels} megapixels.</source>
        <translation>Plik {name} przekracza limit {size} MB lub {pixels} megapikseli.</translation>
    </message>
    <message>
        <source>Drag the frame, or move it with the arrow keys.</source>
        <translation>Przeciągnij ramkę lub przesuń ją strzałkami.</translation>
    </message>
    <message>
        <source>&amp;Zoom:</source>
        <translation>&amp;Powiększenie:</translation>
    </message>
    <message>
        <source>Cannot remove the picture: {cause}.</source>
        <translation>Nie można usunąć obrazu: {cause}.</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message>
        <source>Stock</source>
        <translation>Talia</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Stos</translation>
    </message>
    <message>
        <source>{suit} foundation</source>
        <translation>Baza {suit}</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Kolumna {number}</translation>
    </message>
    <message>
        <source>Pass {number} of {limit}</source>
        <translation>Przejście {number} z {limit}</translation>
    </message>
</context>
<context>
    <name>Plan</name>
    <message numerus="yes">
        <source>and %n more step(s)</source>
        <translation>
            <numerusform>i jeszcze %n krok</numerusform>
            <numerusform>i jeszcze %n kroki</numerusform>
            <numerusform>i jeszcze %n kroków</numerusform>
        </translation>
    </message>
    <message>
        <source>Step {letter}: {step}</source>
        <translation>Krok {letter}: {step}</translation>
    </message>
    <message numerus="yes">
        <source>%n more step(s) follow.</source>
        <translation>
            <numerusform>Dalej jeszcze %n krok.</numerusform>
            <numerusform>Dalej jeszcze %n kroki.</numerusform>
            <numerusform>Dalej jeszcze %n kroków.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw once for {card:the}.</source>
        <translation>Dobierz raz, a wyjdzie {card:nom}.</translation>
    </message>
    <message>
        <source>Draw twice for {card:the}.</source>
        <translation>Dobierz dwa razy, a wyjdzie {card:nom}.</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n time(s) for {card:the}.</source>
        <translation>
            <numerusform>Dobierz %n raz, a wyjdzie {card:nom}.</numerusform>
            <numerusform>Dobierz %n razy, a wyjdzie {card:nom}.</numerusform>
            <numerusform>Dobierz %n razy, a wyjdzie {card:nom}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move it to its foundation.</source>
        <translation>Odłóż tę kartę na bazę.</translation>
    </message>
    <message>
        <source>Move it onto {target:the}.</source>
        <translation>Przełóż tę kartę na {target:acc}.</translation>
    </message>
    <message>
        <source>Move it to column {column}.</source>
        <translation>Przełóż tę kartę do kolumny {column}.</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>dobierz</translation>
    </message>
    <message>
        <source>draw twice</source>
        <translation>dobierz 2 razy</translation>
    </message>
    <message numerus="yes">
        <source>draw %n time(s)</source>
        <translation>
            <numerusform>dobierz %n raz</numerusform>
            <numerusform>dobierz %n razy</numerusform>
            <numerusform>dobierz %n razy</numerusform>
        </translation>
    </message>
    <message>
        <source>turn a card in column {column}</source>
        <translation>odkryj kartę w kolumnie {column}</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Puzzle, {difficulty}</source>
        <translation>Zadanie {difficulty}</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>łatwe</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>średnie</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>trudne</translation>
    </message>
</context>
<context>
    <name>Quiz</name>
    <message>
        <source>You made the move in red here. Can you find a better way?</source>
        <translation>Twój ruch zaznaczono na czerwono. Znajdziesz lepszy?</translation>
    </message>
    <message>
        <source>Free a face-down card, and draw no more than you must.</source>
        <translation>Uwolnij zakrytą kartę, dobierając jak najmniej razy.</translation>
    </message>
    <message>
        <source>Find the best way to free a face-down card.</source>
        <translation>Znajdź najlepszy sposób na uwolnienie zakrytej karty.</translation>
    </message>
    <message>
        <source>Try another.</source>
        <translation>Spróbuj inaczej.</translation>
    </message>
    <message>
        <source>The table shows the best that is left.</source>
        <translation>Na stole widać najlepsze, co da się jeszcze zrobić.</translation>
    </message>
    <message>
        <source>Nothing lost so far. Go on.</source>
        <translation>Na razie bez strat. Graj dalej.</translation>
    </message>
    <message>
        <source>A draw only puts it off. There is a card to move first.</source>
        <translation>Dobieranie tylko to odwleka. Najpierw trzeba przełożyć kartę.</translation>
    </message>
    <message>
        <source>That is the move that you made in the game.</source>
        <translation>To ten sam ruch co w twojej grze.</translation>
    </message>
    <message>
        <source>Right! The coach plays it the same way.</source>
        <translation>Dobrze! Trener gra tak samo.</translation>
    </message>
    <message>
        <source>Right! That is about as good as the coach’s way.</source>
        <translation>Dobrze! To mniej więcej równie dobra droga jak ta trenera.</translation>
    </message>
    <message numerus="yes">
        <source>Drawing past {card:the} would have cost %n more move(s).</source>
        <translation>
            <numerusform>Pominięcie {card:gen} kosztowałoby %n ruch więcej.</numerusform>
            <numerusform>Pominięcie {card:gen} kosztowałoby %n ruchy więcej.</numerusform>
            <numerusform>Pominięcie {card:gen} kosztowałoby %n ruchów więcej.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your move in the game: {move}. {harm}</source>
        <translation>Twój ruch w grze: {move}. {harm}</translation>
    </message>
    <message>
        <source>The trap: {move}. {harm}</source>
        <translation>Pułapka: {move}. {harm}</translation>
    </message>
    <message numerus="yes">
        <source>That way takes %n more move(s).</source>
        <translation>
            <numerusform>Ta droga jest dłuższa o %n ruch.</numerusform>
            <numerusform>Ta droga jest dłuższa o %n ruchy.</numerusform>
            <numerusform>Ta droga jest dłuższa o %n ruchów.</numerusform>
        </translation>
    </message>
    <message>
        <source>That move cut your chance from {before} to {after}.</source>
        <translation>Twoja szansa spadła przez to z&#xa0;{before} do {after}.</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <translation>&amp;Pokaż</translation>
    </message>
    <message>
        <source>S&amp;kip</source>
        <translation>Po&amp;miń</translation>
    </message>
    <message>
        <source>Position {number} of {count}</source>
        <translation>Pozycja {number} z {count}</translation>
    </message>
    <message>
        <source>From one of your own games</source>
        <translation>Z jednej z twoich gier</translation>
    </message>
    <message>
        <source>You gave this game up, with a way on</source>
        <translation>Gra poddana, choć było wyjście</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Dalej</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>The chance would fall to {odds}.</source>
        <translation>Szansa spadłaby do {odds}.</translation>
    </message>
    <message>
        <source>The plan ends by turning a card in column {column}.</source>
        <translation>Plan kończy się odkryciem karty w&#xa0;kolumnie {column}.</translation>
    </message>
    <message>
        <source>The plan wins the game.</source>
        <translation>Plan prowadzi do wygranej.</translation>
    </message>
    <message numerus="yes">
        <source>The plan sends %n more card(s) up, and ends there.</source>
        <translation>
            <numerusform>Plan odkłada na bazę jeszcze %n kartę i&#xa0;na tym się kończy.</numerusform>
            <numerusform>Plan odkłada na bazy jeszcze %n karty i&#xa0;na tym się kończy.</numerusform>
            <numerusform>Plan odkłada na bazy jeszcze %n kart i&#xa0;na tym się kończy.</numerusform>
        </translation>
    </message>
    <message>
        <source>That frees a face-down card in column {column}.</source>
        <translation>Uwolnisz zakrytą kartę w&#xa0;kolumnie {column}.</translation>
    </message>
    <message>
        <source>That empties a column for {0:the}.</source>
        <translation>Zwolnisz kolumnę dla {0:gen}.</translation>
    </message>
    <message>
        <source>That makes a place for {0:the}.</source>
        <translation>Zrobisz miejsce dla {0:gen}.</translation>
    </message>
    <message>
        <source>That lets {0:the} move, which frees {1:the}.</source>
        <translation>To pozwoli przełożyć {0:acc} i&#xa0;uwolnić {1:acc}.</translation>
    </message>
    <message>
        <source>That frees {0:the} for its foundation.</source>
        <translation>Uwolnisz {0:acc} do odłożenia na bazę.</translation>
    </message>
    <message>
        <source>That opens the way up for {0:the}.</source>
        <translation>Otworzysz drogę na bazę dla {0:gen}.</translation>
    </message>
    <message>
        <source>That lets you bring {0:the} back down.</source>
        <translation>To pozwoli zdjąć {0:acc} z bazy.</translation>
    </message>
    <message>
        <source>That frees {0:the}, which lies under it.</source>
        <translation>Uwolnisz spod niej {0:acc}.</translation>
    </message>
    <message>
        <source>That brings {0:the} within reach.</source>
        <translation>Dzięki temu {0:nom} znajdzie się w&#xa0;zasięgu.</translation>
    </message>
    <message>
        <source>That empties column {column}.</source>
        <translation>Zwolnisz kolumnę {column}.</translation>
    </message>
    <message>
        <source>No card needs it to build on.</source>
        <translation>Na tej karcie nie trzeba już nic kłaść.</translation>
    </message>
    <message>
        <source>This is the last pass, and a draw would cover it.</source>
        <translation>To ostatnie przejście, a&#xa0;dobranie przykryłoby tę kartę.</translation>
    </message>
    <message>
        <source>Taking it as it passes can save a round of the stock.</source>
        <translation>Biorąc tę kartę od razu, możesz oszczędzić przejście talii.</translation>
    </message>
    <message>
        <source>Seeing it costs nothing.</source>
        <translation>To nic nie kosztuje.</translation>
    </message>
    <message>
        <source>Go for {0:the}.</source>
        <translation>Sięgnij po {0:acc}.</translation>
    </message>
    <message numerus="yes">
        <source>No single move frees a card, and %n card(s) of the stock are unseen.</source>
        <translation>
            <numerusform>Żaden pojedynczy ruch nie uwalnia karty, a&#xa0;w&#xa0;talii jest %n nieznana karta.</numerusform>
            <numerusform>Żaden pojedynczy ruch nie uwalnia karty, a&#xa0;w&#xa0;talii są %n nieznane karty.</numerusform>
            <numerusform>Żaden pojedynczy ruch nie uwalnia karty, a&#xa0;w&#xa0;talii jest %n nieznanych kart.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look before you play: %n card(s) of the stock are unseen.</source>
        <translation>
            <numerusform>Najpierw przejrzyj talię: jest w&#xa0;niej %n nieznana karta.</numerusform>
            <numerusform>Najpierw przejrzyj talię: są w&#xa0;niej %n nieznane karty.</numerusform>
            <numerusform>Najpierw przejrzyj talię: jest w&#xa0;niej %n nieznanych kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>Taking {0:the} now would put {1:the} out of reach.</source>
        <translation>Jeśli teraz weźmiesz {0:acc}, {1:nom} wypadnie z&#xa0;zasięgu.</translation>
    </message>
    <message>
        <source>Playing {0:the} would take the only place for {1:the}.</source>
        <translation>Zagranie {0:gen} zabrałoby jedyne miejsce dla {1:gen}.</translation>
    </message>
    <message>
        <source>Moving {0:the} first would leave no place for {1:the}.</source>
        <translation>Gdyby najpierw przełożyć {0:acc}, zabrakłoby miejsca dla {1:gen}.</translation>
    </message>
    <message>
        <source>Moving {0:the} first would cover {1:the}, which is to go up.</source>
        <translation>Gdyby zacząć od {0:gen}, ruch przykryłby {1:acc}, a&#xa0;ta karta ma trafić na bazę.</translation>
    </message>
    <message>
        <source>Moving {0:the} now would take the only place for {1:the}, which may come from the stock.</source>
        <translation>Gdyby teraz przełożyć {0:acc}, zniknęłoby jedyne miejsce dla {1:gen}, a&#xa0;ta karta może wyjść z&#xa0;talii.</translation>
    </message>
    <message>
        <source>Moving {0:the} first would lower the chance to {odds}.</source>
        <translation>Gdyby najpierw przełożyć {0:acc}, szansa spadłaby do {odds}.</translation>
    </message>
    <message>
        <source>The card under {0:the} can only be {1:the}, so it can wait.</source>
        <translation>Pod {0:ins} może leżeć tylko {1:nom}, więc nie ma pośpiechu.</translation>
    </message>
    <message>
        <source>The coach rates moving {0:the} first a little lower.</source>
        <translation>Gdyby zacząć od {0:gen}, trener oceniłby to nieco niżej.</translation>
    </message>
    <message>
        <source>You can still move {0:the} afterwards.</source>
        <translation>Potem nadal możesz przełożyć {0:acc}.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Only a king can start an empty column.</source>
        <translation>Pustą kolumnę może zacząć tylko król.</translation>
    </message>
    <message>
        <source>A card goes on the next higher one.</source>
        <translation>Kartę kładzie się na kartę o jeden wyższą.</translation>
    </message>
    <message>
        <source>Red goes on black, and black on red.</source>
        <translation>Czerwone kładzie się na czarne, a&#xa0;czarne na czerwone.</translation>
    </message>
    <message>
        <source>Turn the face-down card first.</source>
        <translation>Najpierw odkryj zakrytą kartę.</translation>
    </message>
    <message>
        <source>A foundation starts with its ace.</source>
        <translation>Bazę zaczyna się od asa.</translation>
    </message>
    <message>
        <source>A foundation takes its suit in order.</source>
        <translation>Na bazę odkłada się karty jej koloru, po kolei.</translation>
    </message>
    <message>
        <source>The cards on it must move first.</source>
        <translation>Najpierw trzeba przełożyć karty, które na niej leżą.</translation>
    </message>
    <message>
        <source>No card goes back to the stock or the waste.</source>
        <translation>Karty nie wracają do talii ani na stos.</translation>
    </message>
    <message>
        <source>That card has no place just now.</source>
        <translation>Ta karta nigdzie teraz nie pasuje.</translation>
    </message>
    <message>
        <source>There is no card to take there.</source>
        <translation>Nie ma tam karty do wzięcia.</translation>
    </message>
    <message>
        <source>That was the last pass through the stock.</source>
        <translation>To było ostatnie przejście talii.</translation>
    </message>
    <message>
        <source>The stock is used up.</source>
        <translation>Talia się skończyła.</translation>
    </message>
    <message>
        <source>That is allowed, but try the marked move.</source>
        <translation>Tak też wolno, ale spróbuj zaznaczonego ruchu.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>{card} up</source>
        <translation>{card} na bazę</translation>
    </message>
    <message>
        <source>{card} on {target}</source>
        <translation>{card} na {target}</translation>
    </message>
    <message>
        <source>{card} to column {column}</source>
        <translation>{card} do kolumny {column}</translation>
    </message>
    <message>
        <source>Par is the shortest win that Kapall can find for this deal.</source>
        <translation>Wzorzec to najkrótsza wygrana, jaką Kapall potrafi znaleźć w&#xa0;tym rozdaniu.</translation>
    </message>
    <message>
        <source>Accuracy {share}</source>
        <translation>Dokładność {share}</translation>
    </message>
    <message>
        <source>To the deal</source>
        <translation>Na początek</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Poprzedni ruch</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Odtwórz</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Następny ruch</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Na koniec</translation>
    </message>
    <message>
        <source>&amp;Back to the review</source>
        <translation>&amp;Wróć do analizy</translation>
    </message>
    <message>
        <source>&amp;Try from here</source>
        <translation>&amp;Zagraj stąd</translation>
    </message>
    <message>
        <source>&amp;Solution</source>
        <translation>R&amp;ozwiązanie</translation>
    </message>
    <message>
        <source>&amp;Your game</source>
        <translation>Tw&amp;oja gra</translation>
    </message>
    <message>
        <source>H&amp;ide the cards again</source>
        <translation>Ukryj znów &amp;karty</translation>
    </message>
    <message>
        <source>Look at the h&amp;idden cards</source>
        <translation>Podejrzyj ukryte &amp;karty</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Wstrzymaj</translation>
    </message>
    <message>
        <source>The coach sees only the cards that a player sees. Par is the shortest win that Kapall can find with every card in sight.</source>
        <translation>Trener widzi tylko te karty, które widzi gracz. Wzorzec to najkrótsza wygrana, jaką Kapall potrafi znaleźć, widząc wszystkie karty.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>Trener</translation>
    </message>
    <message>
        <source>The coach does not win this deal.</source>
        <translation>Trener nie wygrywa tego rozdania.</translation>
    </message>
    <message numerus="yes">
        <source>Detours cost %Ln move(s).</source>
        <translation>
            <numerusform>Okrężne drogi kosztowały %Ln ruch.</numerusform>
            <numerusform>Okrężne drogi kosztowały %Ln ruchy.</numerusform>
            <numerusform>Okrężne drogi kosztowały %Ln ruchów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kapall finds no detour.</source>
        <translation>Kapall nie widzi okrężnych dróg.</translation>
    </message>
    <message numerus="yes">
        <source>Undoing cost %Ln move(s).</source>
        <translation>
            <numerusform>Cofanie kosztowało %Ln ruch.</numerusform>
            <numerusform>Cofanie kosztowało %Ln ruchy.</numerusform>
            <numerusform>Cofanie kosztowało %Ln ruchów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A detour: it cost %Ln move(s).</source>
        <translation>
            <numerusform>Okrężna droga: kosztowała %Ln ruch.</numerusform>
            <numerusform>Okrężna droga: kosztowała %Ln ruchy.</numerusform>
            <numerusform>Okrężna droga: kosztowała %Ln ruchów.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach would have made that move too.</source>
        <translation>Trener też by tak zagrał.</translation>
    </message>
    <message numerus="yes">
        <source>Just before this, undoing cost %Ln move(s).</source>
        <translation>
            <numerusform>Tuż przedtem cofanie kosztowało %Ln ruch.</numerusform>
            <numerusform>Tuż przedtem cofanie kosztowało %Ln ruchy.</numerusform>
            <numerusform>Tuż przedtem cofanie kosztowało %Ln ruchów.</numerusform>
        </translation>
    </message>
    <message>
        <source>The same cards could be played with fewer draws.</source>
        <translation>Te same karty można było zagrać, dobierając mniej razy.</translation>
    </message>
    <message>
        <source>There was a shorter way from here.</source>
        <translation>Była stąd krótsza droga.</translation>
    </message>
    <message>
        <source>{card:The} was moved again at move {move}.</source>
        <translation>{card:Acc} przełożono ponownie w&#xa0;ruchu {move}.</translation>
    </message>
    <message>
        <source>{card:The} could have been played, but waited until move {move}.</source>
        <translation>{card:Acc} można było już zagrać, ale ta karta czekała do ruchu {move}.</translation>
    </message>
    <message numerus="yes">
        <source>This way reaches the position after move {move} in %Ln move(s) instead of {played}.</source>
        <translation>
            <numerusform>Tą drogą pozycję po ruchu {move} osiągasz w&#xa0;%Ln ruchu zamiast {played}.</numerusform>
            <numerusform>Tą drogą pozycję po ruchu {move} osiągasz w&#xa0;%Ln ruchach zamiast {played}.</numerusform>
            <numerusform>Tą drogą pozycję po ruchu {move} osiągasz w&#xa0;%Ln ruchach zamiast {played}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These steps, and then the game’s own, reach the position after move {move} in %Ln move(s) instead of {played}.</source>
        <translation>
            <numerusform>Te kroki, a&#xa0;po nich ruchy z&#xa0;gry, prowadzą do pozycji po ruchu {move} w&#xa0;%Ln ruchu zamiast {played}.</numerusform>
            <numerusform>Te kroki, a&#xa0;po nich ruchy z&#xa0;gry, prowadzą do pozycji po ruchu {move} w&#xa0;%Ln ruchach zamiast {played}.</numerusform>
            <numerusform>Te kroki, a&#xa0;po nich ruchy z&#xa0;gry, prowadzą do pozycji po ruchu {move} w&#xa0;%Ln ruchach zamiast {played}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>+%Ln move(s)</source>
        <translation>
            <numerusform>+%Ln ruch</numerusform>
            <numerusform>+%Ln ruchy</numerusform>
            <numerusform>+%Ln ruchów</numerusform>
        </translation>
    </message>
    <message>
        <source>Key moments</source>
        <translation>Kluczowe momenty</translation>
    </message>
    <message>
        <source>Chance of winning, from the cards seen</source>
        <translation>Szansa na wygraną według znanych kart</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Szansa na wygraną</translation>
    </message>
    <message>
        <source>The solver’s win</source>
        <translation>Wygrana komputera</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Pokaż</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Lepszy ruch</translation>
    </message>
    <message>
        <source>Shorter way</source>
        <translation>Krótsza droga</translation>
    </message>
    <message>
        <source>As played</source>
        <translation>Jak w grze</translation>
    </message>
    <message>
        <source>This is how it can be won, from move {move} on.</source>
        <translation>Tak można wygrać, począwszy od ruchu {move}.</translation>
    </message>
    <message>
        <source>Looking through the game…</source>
        <translation>Przeglądam grę…</translation>
    </message>
    <message>
        <source>A win, though move {move} put it at risk.</source>
        <translation>Wygrana, choć ruch {move} jej zagroził.</translation>
    </message>
    <message>
        <source>You gave up with a {odds} chance still to win.</source>
        <translation>Gra poddana, choć szansa na wygraną wynosiła jeszcze {odds}.</translation>
    </message>
    <message>
        <source>Move {move} cost you most.</source>
        <translation>Najwięcej kosztował cię ruch {move}.</translation>
    </message>
    <message>
        <source>A win, and the coach finds no clear mistake in it.</source>
        <translation>Wygrana, a&#xa0;trener nie widzi w&#xa0;niej wyraźnego błędu.</translation>
    </message>
    <message>
        <source>A win, and the coach finds no mistake in it.</source>
        <translation>Wygrana, a&#xa0;trener nie widzi w&#xa0;niej żadnego błędu.</translation>
    </message>
    <message>
        <source>No move has been made.</source>
        <translation>Nie wykonano żadnego ruchu.</translation>
    </message>
    <message>
        <source>The coach finds no clear mistake in these moves.</source>
        <translation>Trener nie widzi w&#xa0;tych ruchach wyraźnego błędu.</translation>
    </message>
    <message>
        <source>Some hidden cards are unknown, so Kapall cannot say if this could be won.</source>
        <translation>Niektóre ukryte karty są nieznane, więc Kapall nie wie, czy dało się wygrać.</translation>
    </message>
    <message>
        <source>As the hidden cards lay, this deal could not be won.</source>
        <translation>Przy tym układzie ukrytych kart rozdania nie dało się wygrać.</translation>
    </message>
    <message>
        <source>As the hidden cards lay, there was no win after move {move}. The coach, which cannot see them, would have made that move too.</source>
        <translation>Przy tym układzie ukrytych kart po ruchu {move} nie dało się już wygrać. Trener, który ich nie widzi, też by tak zagrał.</translation>
    </message>
    <message>
        <source>As the hidden cards lay, there was no win after move {move}.</source>
        <translation>Przy tym układzie ukrytych kart po ruchu {move} nie dało się już wygrać.</translation>
    </message>
    <message>
        <source>As the hidden cards lie, this game can still be won.</source>
        <translation>Przy tym układzie ukrytych kart grę da się jeszcze wygrać.</translation>
    </message>
    <message>
        <source>The solver could not settle whether or where this was lost.</source>
        <translation>Komputer nie rozstrzygnął, czy i&#xa0;kiedy gra została przegrana.</translation>
    </message>
    <message>
        <source>You played it well, but were unlucky to turn up {card:the}.</source>
        <translation>Dobra gra, ale pech chciał, że trafiło na {card:acc}.</translation>
    </message>
    <message>
        <source>You played it well, but the stock was against you.</source>
        <translation>Dobra gra, ale talia ci nie sprzyjała.</translation>
    </message>
    <message>
        <source>{praise} As for your move in the game: {harm}</source>
        <translation>{praise} A twój ruch z gry? {harm}</translation>
    </message>
    <message>
        <source>You won it this time. It was only a try, so nothing is counted.</source>
        <translation>Tym razem wygrana. To była tylko próba, więc się nie liczy.</translation>
    </message>
    <message>
        <source>Play on as you like: nothing here is stored or counted.</source>
        <translation>Graj, jak chcesz: nic się tu nie zapisuje ani nie liczy.</translation>
    </message>
    <message>
        <source>The deal.</source>
        <translation>Rozdanie.</translation>
    </message>
    <message>
        <source>The game is won.</source>
        <translation>Gra wygrana.</translation>
    </message>
    <message>
        <source>The solver’s win starts here.</source>
        <translation>Tu zaczyna się wygrana komputera.</translation>
    </message>
    <message>
        <source>{card:Name} onto {target:the}.</source>
        <translation>{card:Nom} na {target:acc}.</translation>
    </message>
    <message>
        <source>You gave up here, with a {before} chance still to win.</source>
        <translation>Tu gra została poddana, choć szansa na wygraną wynosiła jeszcze {before}.</translation>
    </message>
    <message>
        <source>Can you find the way on?</source>
        <translation>Znajdziesz wyjście?</translation>
    </message>
    <message>
        <source>A mistake: it cut your chance from {before} to {after}.</source>
        <translation>Błąd: twoja szansa spadła z&#xa0;{before} do {after}.</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>Znajdziesz lepszy ruch?</translation>
    </message>
    <message>
        <source>A doubtful move.</source>
        <translation>Wątpliwy ruch.</translation>
    </message>
    <message>
        <source>Doubtful: it cut your chance from {before} to about {after}.</source>
        <translation>Wątpliwy ruch: twoja szansa spadła z&#xa0;{before} do około {after}.</translation>
    </message>
    <message>
        <source>Better: {advice}</source>
        <translation>Lepiej: {advice}</translation>
    </message>
    <message>
        <source>You took back a move here, “{played}”, that would have cost {share} of a win. “{better}” was better.</source>
        <translation>Cofnięto tu ruch „{played}”, który kosztowałby {share} szans na wygraną. Lepszy był ruch „{better}”.</translation>
    </message>
    <message>
        <source>Good luck: your chance rose from {before} to {after}.</source>
        <translation>Szczęście: twoja szansa wzrosła z&#xa0;{before} do {after}.</translation>
    </message>
    <message>
        <source>Bad luck: your chance fell from {before} to {after}.</source>
        <translation>Pech: twoja szansa spadła z&#xa0;{before} do {after}.</translation>
    </message>
    <message>
        <source>Good luck in the stock: your chance rose from {before} to {after}.</source>
        <translation>Szczęście w&#xa0;talii: twoja szansa wzrosła z&#xa0;{before} do {after}.</translation>
    </message>
    <message>
        <source>Bad luck in the stock: your chance fell from {before} to {after}.</source>
        <translation>Pech w&#xa0;talii: twoja szansa spadła z&#xa0;{before} do {after}.</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>Rozdanie</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Poddanie gry</translation>
    </message>
    <message>
        <source>Turn the waste</source>
        <translation>Odwróć stos</translation>
    </message>
    <message>
        <source>Draw {card}</source>
        <translation>Dobierz {card}</translation>
    </message>
    <message>
        <source>Turn {card}</source>
        <translation>Odkryj {card}</translation>
    </message>
    <message>
        <source>Second try</source>
        <translation>Druga próba</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Błąd</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Wątpliwy</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Szczęście</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <translation>Pech</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Draw {draw}</source>
        <translation>Dobieraj po {draw}</translation>
    </message>
    <message numerus="yes">
        <source>Draw {draw}, %n pass(es)</source>
        <translation>
            <numerusform>Dobieraj po {draw}, %n przejście</numerusform>
            <numerusform>Dobieraj po {draw}, %n przejścia</numerusform>
            <numerusform>Dobieraj po {draw}, %n przejść</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SetUp</name>
    <message>
        <source>One card fewer face down</source>
        <translation>O jedną zakrytą kartę mniej</translation>
    </message>
    <message>
        <source>One card more face down</source>
        <translation>O jedną zakrytą kartę więcej</translation>
    </message>
    <message>
        <source>The card to change or remove</source>
        <translation>Karta do zmiany lub usunięcia</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>&amp;Zmień</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Usuń</translation>
    </message>
    <message>
        <source>From the &amp;table</source>
        <translation>Ze &amp;stołu</translation>
    </message>
    <message>
        <source>Edit the position that you are playing</source>
        <translation>Edytuj pozycję z bieżącej gry</translation>
    </message>
    <message>
        <source>Start &amp;afresh</source>
        <translation>O&amp;d nowa</translation>
    </message>
    <message>
        <source>Point at a card or type it. Choose another pile on the table, or with ← and →; − and + change its face-down cards. To mend a card, choose it on the table, or with ↑ and ↓.</source>
        <translation>Wskaż kartę lub ją wpisz. Inne miejsce wybierzesz na stole albo klawiszami ← i&#xa0;→; − i&#xa0;+ zmieniają liczbę zakrytych kart. Aby poprawić kartę, wybierz ją na stole albo klawiszami ↑ i&#xa0;↓.</translation>
    </message>
    <message>
        <source>Column {column}: {card:name} does not go on {under:the}.</source>
        <translation>Kolumna {column}: {card:nom} nie pasuje na {under:acc}.</translation>
    </message>
    <message>
        <source>Columns still without a face-up card: {columns}.</source>
        <translation>Kolumny wciąż bez odkrytej karty: {columns}.</translation>
    </message>
    <message>
        <source>That leaves {count} cards for the stock and the waste, which hold at most 24. Some are missing from the columns or the foundations.</source>
        <translation>Na talię i&#xa0;stos zostaje za dużo kart: {count}, a&#xa0;mieszczą się najwyżej 24. Brakuje kart w&#xa0;kolumnach lub na bazach.</translation>
    </message>
    <message>
        <source>Removed: {card:name}.</source>
        <translation>Usunięto {card:acc}.</translation>
    </message>
    <message>
        <source>{card:Name}: which card should it be?</source>
        <translation>{card:Nom}: jaka karta ma tu być?</translation>
    </message>
    <message>
        <source>Foundations: name the top card of each.</source>
        <translation>Bazy: podaj wierzchnią kartę każdej z&#xa0;nich.</translation>
    </message>
    <message>
        <source>Waste: name its cards from the bottom up.</source>
        <translation>Stos: podaj jego karty, zaczynając od spodu.</translation>
    </message>
    <message>
        <source>Stock: name the cards that you know, in drawing order.</source>
        <translation>Talia: podaj znane ci karty w&#xa0;kolejności dobierania.</translation>
    </message>
    <message>
        <source>Column {column}: is there a card that covers {card:the}?</source>
        <translation>Kolumna {column}: czy jakaś karta przykrywa {card:acc}?</translation>
    </message>
    <message>
        <source>Column {column}: which is its first face-up card?</source>
        <translation>Kolumna {column}: jaka jest pierwsza odkryta karta?</translation>
    </message>
    <message>
        <source>{card:Name} has been placed already.</source>
        <translation>{card:Nom} już leży na stole.</translation>
    </message>
    <message>
        <source>{card:Name} is one too many: take a face-down card away first.</source>
        <translation>{card:Nom} to o&#xa0;jedną kartę za dużo: najpierw usuń zakrytą.</translation>
    </message>
    <message>
        <source>{card:Name} cannot be there, since a lower one lies elsewhere.</source>
        <translation>{card:Nom} nie może tu być, bo niższa karta leży gdzie indziej.</translation>
    </message>
    <message>
        <source>{card:Name} does not go on this column’s last card.</source>
        <translation>{card:Nom} nie pasuje na ostatnią kartę tej kolumny.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>The settings file has a mistake in line {line}, and is not used.</source>
        <translation>Plik ustawień ma błąd w&#xa0;wierszu {line} i&#xa0;został pominięty.</translation>
    </message>
    <message>
        <source>The settings file is past the limit of {size} KB, and is not used.</source>
        <translation>Plik ustawień przekracza limit {size} KB i&#xa0;został pominięty.</translation>
    </message>
    <message>
        <source>The settings file holds no settings.</source>
        <translation>Plik ustawień nie zawiera żadnych ustawień.</translation>
    </message>
    <message>
        <source>Kapall does not understand what the settings file gives for {keys}.</source>
        <translation>Kapall nie rozumie tych wartości w&#xa0;pliku ustawień: {keys}.</translation>
    </message>
    <message>
        <source>The file is kept as {path}.</source>
        <translation>Plik zachowano jako {path}.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Podgląd</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Bez limitu</translation>
    </message>
    <message>
        <source>&amp;Passes:</source>
        <translation>&amp;Przejścia:</translation>
    </message>
    <message>
        <source>Remove this picture</source>
        <translation>Usuń ten obraz</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ustawienia</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>Ro&amp;zgrywka</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Wygląd</translation>
    </message>
    <message>
        <source>&amp;Draw:</source>
        <translation>&amp;Dobieranie:</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Brak</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standardowa</translation>
    </message>
    <message>
        <source>Standard, timed</source>
        <translation>Standardowa, na czas</translation>
    </message>
    <message>
        <source>Vegas</source>
        <translation>Vegas</translation>
    </message>
    <message>
        <source>&amp;Scoring:</source>
        <translation>P&amp;unktacja:</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Losowe</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>Rozwiązywalne</translation>
    </message>
    <message>
        <source>Winnable, easy</source>
        <translation>Rozwiązywalne, łatwe</translation>
    </message>
    <message>
        <source>Winnable, medium</source>
        <translation>Rozwiązywalne, średnie</translation>
    </message>
    <message>
        <source>Winnable, hard</source>
        <translation>Rozwiązywalne, trudne</translation>
    </message>
    <message>
        <source>D&amp;eals:</source>
        <translation>Rozda&amp;nia:</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Jak w systemie</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Język:</translation>
    </message>
    <message>
        <source>&amp;Turn face-down cards automatically</source>
        <translation>Automatycznie odkrywaj &amp;karty</translation>
    </message>
    <message>
        <source>Send safe cards &amp;up automatically</source>
        <translation>Automatycznie odkładaj &amp;bezpieczne karty</translation>
    </message>
    <message>
        <source>One &amp;click plays a card to its best place</source>
        <translation>Jeden k&amp;lik kładzie kartę w&#xa0;najlepszym miejscu</translation>
    </message>
    <message>
        <source>Show the cloc&amp;k</source>
        <translation>Pokazuj z&amp;egar</translation>
    </message>
    <message>
        <source>Show the chance of &amp;winning</source>
        <translation>Pokazuj &amp;szansę na wygraną</translation>
    </message>
    <message>
        <source>Tell me when I overlook a wa&amp;y on</source>
        <translation>Daj znać, gdy przeoczę dalsz&amp;y ruch</translation>
    </message>
    <message>
        <source>Sou&amp;nd</source>
        <translation>Dźw&amp;ięk</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Jasny</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Ciemny</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Wyłączone</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Wolne</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normalne</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Szybkie</translation>
    </message>
    <message>
        <source>&amp;Back:</source>
        <translation>R&amp;ewers:</translation>
    </message>
    <message>
        <source>F&amp;elt:</source>
        <translation>&amp;Sukno:</translation>
    </message>
    <message>
        <source>&amp;Faces:</source>
        <translation>&amp;Karty:</translation>
    </message>
    <message>
        <source>&amp;Window:</source>
        <translation>&amp;Motyw:</translation>
    </message>
    <message>
        <source>&amp;Motion:</source>
        <translation>A&amp;nimacje:</translation>
    </message>
    <message>
        <source>Four &amp;colours</source>
        <translation>Cztery &amp;barwy</translation>
    </message>
    <message>
        <source>Left-&amp;handed</source>
        <translation>Dla &amp;leworęcznych</translation>
    </message>
    <message>
        <source>Your picture {number}</source>
        <translation>Twój obraz {number}</translation>
    </message>
    <message>
        <source>Removed pictures are deleted when you press OK.</source>
        <translation>Usunięte obrazy zostaną skasowane, gdy naciśniesz OK.</translation>
    </message>
    <message>
        <source>Vegas has one pass in draw 1 and three in draw 3.</source>
        <translation>W&#xa0;Vegas jest jedno przejście przy dobieraniu po 1 i&#xa0;trzy przy dobieraniu po 3.</translation>
    </message>
    <message>
        <source>With limited passes, deals are random.</source>
        <translation>Przy limicie przejść rozdania są losowe.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasyczne</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Duży druk</translation>
    </message>
    <message>
        <source>Eight-petal rose</source>
        <translation>Ośmiopłatkowa róża</translation>
    </message>
    <message>
        <source>Knotwork</source>
        <translation>Plecionka</translation>
    </message>
    <message>
        <source>Northern lights</source>
        <translation>Zorza polarna</translation>
    </message>
    <message>
        <source>Wool</source>
        <translation>Wełna</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Mech</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Ocean</translation>
    </message>
    <message>
        <source>Heather</source>
        <translation>Wrzos</translation>
    </message>
    <message>
        <source>Basalt</source>
        <translation>Bazalt</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message>
        <source>Put back.</source>
        <translation>Karta wraca na miejsce.</translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>Karty na stole</translation>
    </message>
    <message>
        <source>{card:name}, face down</source>
        <translation>{card:nom}, karta zakryta</translation>
    </message>
    <message>
        <source>face-down card</source>
        <translation>zakryta karta</translation>
    </message>
    <message>
        <source>{card:name}, picked up</source>
        <translation>{card:nom}, w ręce</translation>
    </message>
    <message>
        <source>run from {card:name}</source>
        <translation>sekwens od {card:gen}</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) face down</source>
        <translation>
            <numerusform>%n zakryta</numerusform>
            <numerusform>%n zakryte</numerusform>
            <numerusform>%n zakrytych</numerusform>
        </translation>
    </message>
    <message>
        <source>empty</source>
        <translation>pusto</translation>
    </message>
    <message>
        <source>no passes left</source>
        <translation>nie ma już przejść</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>Stół do gry</translation>
    </message>
    <message>
        <source>Undone: {move}</source>
        <translation>Cofnięty ruch: {move}</translation>
    </message>
    <message>
        <source>Message closed.</source>
        <translation>Komunikat zamknięty.</translation>
    </message>
    <message>
        <source>Nothing is picked up.</source>
        <translation>Nie trzymasz żadnej karty.</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>Longest {count}</source>
        <translation>Rekord: {count}</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statystyki</translation>
    </message>
    <message>
        <source>R&amp;ecords</source>
        <translation>&amp;Wyniki</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>&amp;Postępy</translation>
    </message>
    <message>
        <source>Hi&amp;story</source>
        <translation>&amp;Historia</translation>
    </message>
    <message>
        <source>Export to &amp;CSV…</source>
        <translation>Eksportuj do C&amp;SV…</translation>
    </message>
    <message>
        <source>C&amp;lear…</source>
        <translation>&amp;Wyczyść…</translation>
    </message>
    <message>
        <source>Exported to {name}.</source>
        <translation>Wyeksportowano do pliku {name}.</translation>
    </message>
    <message>
        <source>Clear the statistics</source>
        <translation>Wyczyść statystyki</translation>
    </message>
    <message>
        <source>Clear the history and all records? A backup is kept.</source>
        <translation>Wyczyścić historię i&#xa0;wszystkie wyniki? Zostanie kopia zapasowa.</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Wyczyść</translation>
    </message>
    <message>
        <source>Nothing was cleared, as no backup could be made: {cause}.</source>
        <translation>Niczego nie wyczyszczono, bo nie udało się zrobić kopii zapasowej: {cause}.</translation>
    </message>
    <message>
        <source>Cleared. The backup is {name}.</source>
        <translation>Wyczyszczono. Kopia zapasowa to {name}.</translation>
    </message>
    <message>
        <source>Play a game, and this page will show how you are doing, whether you are getting better, and how you compare with the coach. Every game is kept here, to review or to go on with.</source>
        <translation>Zagraj, a&#xa0;ta strona pokaże, jak ci idzie, czy robisz postępy i&#xa0;jak wypadasz na tle trenera. Każda gra zostaje tu zapisana, więc możesz ją przeanalizować lub dokończyć.</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Przeanalizuj tę grę</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Wygrane</translation>
    </message>
    <message>
        <source>Winning streak</source>
        <translation>Seria wygranych</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Najlepszy czas</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Najmniej ruchów</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Najwięcej punktów</translation>
    </message>
    <message>
        <source>Vegas balance</source>
        <translation>Saldo Vegas</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Dokładność</translation>
    </message>
    <message>
        <source>Time to win</source>
        <translation>Czas wygranej</translation>
    </message>
    <message>
        <source>Moves over par</source>
        <translation>Ruchy ponad wzorzec</translation>
    </message>
    <message>
        <source>How am I doing?</source>
        <translation>Jak mi idzie?</translation>
    </message>
    <message>
        <source>Am I getting better?</source>
        <translation>Czy robię postępy?</translation>
    </message>
    <message>
        <source>How good is that?</source>
        <translation>Czy to dobry wynik?</translation>
    </message>
    <message>
        <source>{won} won of {played}</source>
        <translation>{won} z {played}</translation>
    </message>
    <message>
        <source>All Vegas games</source>
        <translation>Wszystkie gry Vegas</translation>
    </message>
    <message>
        <source>Appears after a few games.</source>
        <translation>Pojawi się po kilku grach.</translation>
    </message>
    <message>
        <source>Appears after a few wins.</source>
        <translation>Pojawi się po kilku wygranych.</translation>
    </message>
    <message>
        <source>Working out par…</source>
        <translation>Obliczam wzorzec…</translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>Jeszcze bez rekordu</translation>
    </message>
    <message>
        <source>Average {value}</source>
        <translation>Średnio {value}</translation>
    </message>
    <message>
        <source>From {first} to {last}</source>
        <translation>Z {first} na {last}</translation>
    </message>
    <message>
        <source>Steady at {last}</source>
        <translation>Stale około {last}</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Twoje wygrane</translation>
    </message>
    <message>
        <source>The fair coach wins</source>
        <translation>Wygrane trenera (bez podglądu)</translation>
    </message>
    <message>
        <source>Could be won</source>
        <translation>Dało się wygrać</translation>
    </message>
    <message>
        <source>This appears when you have finished a game.</source>
        <translation>Pojawi się, gdy skończysz grę.</translation>
    </message>
    <message>
        <source>Working it out: game {done} of {count}.</source>
        <translation>Obliczam: gra {done} z {count}.</translation>
    </message>
    <message numerus="yes">
        <source>The deals of your latest %n game(s).</source>
        <translation>
            <numerusform>Rozdanie z twojej %n ostatniej gry.</numerusform>
            <numerusform>Rozdania z twoich %n ostatnich gier.</numerusform>
            <numerusform>Rozdania z twoich %n ostatnich gier.</numerusform>
        </translation>
    </message>
    <message>
        <source>The deal of your latest game.</source>
        <translation>Rozdanie z twojej ostatniej gry.</translation>
    </message>
    <message numerus="yes">
        <source>The solver could not settle %n of them.</source>
        <translation>
            <numerusform>Komputer nie rozstrzygnął %n z nich.</numerusform>
            <numerusform>Komputer nie rozstrzygnął %n z nich.</numerusform>
            <numerusform>Komputer nie rozstrzygnął %n z nich.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Assisted</source>
        <translation>Z podglądem</translation>
    </message>
    <message>
        <source>Score {score}</source>
        <translation>Punkty {score}</translation>
    </message>
    <message>
        <source>Score {score}, balance {balance}</source>
        <translation>Punkty {score}, saldo {balance}</translation>
    </message>
    <message>
        <source>Chance {odds}</source>
        <translation>Szansa {odds}</translation>
    </message>
    <message>
        <source>To beat: {bests}</source>
        <translation>Do pobicia: {bests}</translation>
    </message>
    <message>
        <source>Moves {count}</source>
        <translation>Ruchy {count}</translation>
    </message>
    <message>
        <source>Time {time}</source>
        <translation>Czas {time}</translation>
    </message>
</context>
<context>
    <name>Stock</name>
    <message>
        <source>comes within reach</source>
        <translation>wchodzi w zasięg</translation>
    </message>
    <message>
        <source>goes out of reach</source>
        <translation>wypada z zasięgu</translation>
    </message>
    <message>
        <source>on top in this pass</source>
        <translation>wyjdzie w tym przejściu</translation>
    </message>
    <message>
        <source>on top in the next pass</source>
        <translation>wyjdzie w kolejnym przejściu</translation>
    </message>
    <message>
        <source>the same cards come up</source>
        <translation>wyjdą te same karty</translation>
    </message>
    <message>
        <source>The stock and the waste are empty.</source>
        <translation>Talia i stos są puste.</translation>
    </message>
    <message>
        <source>Stock, in drawing order: {cards}.</source>
        <translation>Talia, w kolejności dobierania: {cards}.</translation>
    </message>
    <message>
        <source>Waste, from the bottom up: {cards}.</source>
        <translation>Stos, od spodu: {cards}.</translation>
    </message>
    <message>
        <source>On top in this pass: {cards}.</source>
        <translation>Na wierzchu w tym przejściu: {cards}.</translation>
    </message>
    <message>
        <source>On top in the next pass: {cards}.</source>
        <translation>Na wierzchu w&#xa0;następnym przejściu: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Not yet drawn: %n card(s).</source>
        <translation>
            <numerusform>Jeszcze nie dobrano %n karty.</numerusform>
            <numerusform>Jeszcze nie dobrano %n kart.</numerusform>
            <numerusform>Jeszcze nie dobrano %n kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>Face down in column {column}, from the top: {cards}.</source>
        <translation>Zakryte w&#xa0;kolumnie {column}, od wierzchu: {cards}.</translation>
    </message>
    <message>
        <source>If it is taken, these come within reach: {cards}.</source>
        <translation>Jeśli weźmiesz tę kartę, w&#xa0;zasięg wejdą: {cards}.</translation>
    </message>
    <message>
        <source>These go out of reach: {cards}.</source>
        <translation>Z zasięgu wypadną: {cards}.</translation>
    </message>
    <message>
        <source>If it is taken, the same cards come up.</source>
        <translation>Jeśli weźmiesz tę kartę, wyjdą te same karty.</translation>
    </message>
    <message>
        <source>If {card} is taken:</source>
        <translation>Jeśli weźmiesz {card}:</translation>
    </message>
    <message numerus="yes">
        <source>%n unseen card(s)</source>
        <translation>
            <numerusform>%n nieznana karta</numerusform>
            <numerusform>%n nieznane karty</numerusform>
            <numerusform>%n nieznanych kart</numerusform>
        </translation>
    </message>
    <message>
        <source>The strip is closed.</source>
        <translation>Pasek zamknięty.</translation>
    </message>
</context>
<context>
    <name>SuitInName</name>
    <message>
        <source>spades</source>
        <translation>pik</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>kier</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>trefl</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>karo</translation>
    </message>
</context>
<context>
    <name>Transfer</name>
    <message>
        <source>Export your records</source>
        <translation>Eksportuj wyniki</translation>
    </message>
    <message>
        <source>Kapall’s records (*.zip)</source>
        <translation>Wyniki z programu Kapall (*.zip)</translation>
    </message>
    <message>
        <source>Exporting your records…</source>
        <translation>Eksportuję twoje wyniki…</translation>
    </message>
    <message>
        <source>Kapall’s records (*.zip *.sqlite3)</source>
        <translation>Wyniki z programu Kapall (*.zip *.sqlite3)</translation>
    </message>
    <message>
        <source>Import records</source>
        <translation>Importuj wyniki</translation>
    </message>
    <message>
        <source>Join the records in {name} to yours? Nothing is replaced.</source>
        <translation>Dołączyć wyniki z&#xa0;pliku {name} do twoich? Nic nie zostanie zastąpione.</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importuj</translation>
    </message>
    <message>
        <source>Joining the records to yours…</source>
        <translation>Dołączam wyniki do twoich…</translation>
    </message>
    <message>
        <source>Wait until the export or import has ended.</source>
        <translation>Poczekaj, aż skończy się eksport lub import.</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s) to {name}. On the other computer, choose Import records.</source>
        <translation>
            <numerusform>Wyeksportowano %Ln grę do pliku {name}. Na drugim komputerze wybierz „Importuj wyniki”.</numerusform>
            <numerusform>Wyeksportowano %Ln gry do pliku {name}. Na drugim komputerze wybierz „Importuj wyniki”.</numerusform>
            <numerusform>Wyeksportowano %Ln gier do pliku {name}. Na drugim komputerze wybierz „Importuj wyniki”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s).</source>
        <translation>
            <numerusform>Dodano %Ln grę.</numerusform>
            <numerusform>Dodano %Ln gry.</numerusform>
            <numerusform>Dodano %Ln gier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Brought %Ln game(s) up to date.</source>
        <translation>
            <numerusform>Zaktualizowano %Ln grę.</numerusform>
            <numerusform>Zaktualizowano %Ln gry.</numerusform>
            <numerusform>Zaktualizowano %Ln gier.</numerusform>
        </translation>
    </message>
    <message>
        <source>No game was new.</source>
        <translation>Nie było nowych gier.</translation>
    </message>
    <message numerus="yes">
        <source>You already had %Ln game(s).</source>
        <translation>
            <numerusform>%Ln gra już tu była.</numerusform>
            <numerusform>%Ln gry już tu były.</numerusform>
            <numerusform>%Ln gier już tu było.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your settings came too.</source>
        <translation>Przeniesiono też twoje ustawienia.</translation>
    </message>
    <message>
        <source>Your records from before are kept as {name}.</source>
        <translation>Poprzednie wyniki zachowano jako {name}.</translation>
    </message>
    <message>
        <source>Nothing was exported to {name}. {cause}</source>
        <translation>Niczego nie wyeksportowano do pliku {name}. {cause}</translation>
    </message>
    <message>
        <source>Nothing was imported from {name}. {cause}</source>
        <translation>Niczego nie zaimportowano z&#xa0;pliku {name}. {cause}</translation>
    </message>
    <message>
        <source>Kapall could not write: {reason}.</source>
        <translation>Zapis się nie powiódł: {reason}.</translation>
    </message>
</context>
<context>
    <name>Victory</name>
    <message>
        <source>You won!</source>
        <translation>Wygrana!</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) under par</source>
        <translation>
            <numerusform>%Ln ruch poniżej wzorca</numerusform>
            <numerusform>%Ln ruchy poniżej wzorca</numerusform>
            <numerusform>%Ln ruchów poniżej wzorca</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat the solver, which sees every card.</source>
        <translation>To lepiej niż komputer, który widzi wszystkie karty.</translation>
    </message>
    <message>
        <source>You matched par</source>
        <translation>Wzorzec wyrównany</translation>
    </message>
    <message>
        <source>The solver sees every card, and found no shorter win.</source>
        <translation>Komputer widzi wszystkie karty, a&#xa0;nie znalazł krótszej wygranej.</translation>
    </message>
    <message>
        <source>Your first win</source>
        <translation>Twoja pierwsza wygrana</translation>
    </message>
    <message>
        <source>Win number {number}</source>
        <translation>Wygrana numer {number}</translation>
    </message>
    <message numerus="yes">
        <source>That is %Ln card(s) brought home.</source>
        <translation>
            <numerusform>To już %Ln karta odłożona na bazę.</numerusform>
            <numerusform>To już %Ln karty odłożone na bazy.</numerusform>
            <numerusform>To już %Ln kart odłożonych na bazy.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two new bests</source>
        <translation>Dwa nowe rekordy</translation>
    </message>
    <message>
        <source>Your fewest moves and your best time under these rules.</source>
        <translation>Najmniej ruchów i&#xa0;najlepszy czas na tych zasadach.</translation>
    </message>
    <message>
        <source>Your fewest moves yet</source>
        <translation>Rekordowo mało ruchów</translation>
    </message>
    <message>
        <source>Your fastest win yet</source>
        <translation>Twoja najszybsza wygrana</translation>
    </message>
    <message>
        <source>You beat the coach</source>
        <translation>Trener pokonany</translation>
    </message>
    <message>
        <source>The coach loses this deal.</source>
        <translation>Trener przegrywa to rozdanie.</translation>
    </message>
    <message>
        <source>A hard deal, won</source>
        <translation>Trudne rozdanie wygrane</translation>
    </message>
    <message>
        <source>A simulated player seldom wins this deal.</source>
        <translation>Symulowany gracz rzadko wygrywa to rozdanie.</translation>
    </message>
    <message>
        <source>Your best in a while</source>
        <translation>Dawno nie było tak dobrze</translation>
    </message>
    <message numerus="yes">
        <source>Fewer moves than in your last %Ln unassisted win(s) under these rules.</source>
        <translation>
            <numerusform>Mniej ruchów niż w&#xa0;%Ln ostatniej wygranej bez podglądu na tych zasadach.</numerusform>
            <numerusform>Mniej ruchów niż w&#xa0;%Ln ostatnich wygranych bez podglądu na tych zasadach.</numerusform>
            <numerusform>Mniej ruchów niż w&#xa0;%Ln ostatnich wygranych bez podglądu na tych zasadach.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best on this deal</source>
        <translation>Twój rekord w tym rozdaniu</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) fewer than before.</source>
        <translation>
            <numerusform>O %Ln ruch mniej niż dotąd.</numerusform>
            <numerusform>O %Ln ruchy mniej niż dotąd.</numerusform>
            <numerusform>O %Ln ruchów mniej niż dotąd.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your fastest on this deal</source>
        <translation>Rekord czasu w tym rozdaniu</translation>
    </message>
    <message>
        <source>You beat your own time for it.</source>
        <translation>Twój poprzedni czas został pobity.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) in a row</source>
        <translation>
            <numerusform>%Ln wygrana z rzędu</numerusform>
            <numerusform>%Ln wygrane z rzędu</numerusform>
            <numerusform>%Ln wygranych z rzędu</numerusform>
        </translation>
    </message>
    <message>
        <source>A first record</source>
        <translation>Pierwszy rekord</translation>
    </message>
    <message>
        <source>Your score is {score}.</source>
        <translation>Twoje punkty: {score}.</translation>
    </message>
    <message>
        <source>Your score is {score}, and your balance {balance}.</source>
        <translation>Twoje punkty: {score}, saldo: {balance}.</translation>
    </message>
    <message>
        <source>A bronze medal</source>
        <translation>Brązowy medal</translation>
    </message>
    <message>
        <source>A silver medal</source>
        <translation>Srebrny medal</translation>
    </message>
    <message>
        <source>A gold medal</source>
        <translation>Złoty medal</translation>
    </message>
    <message numerus="yes">
        <source>%Ln daily deal(s) won in one month.</source>
        <translation>
            <numerusform>%Ln rozdanie dnia wygrane w&#xa0;jednym miesiącu.</numerusform>
            <numerusform>%Ln rozdania dnia wygrane w&#xa0;jednym miesiącu.</numerusform>
            <numerusform>%Ln rozdań dnia wygranych w&#xa0;jednym miesiącu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>%Ln dzień z rzędu</numerusform>
            <numerusform>%Ln dni z rzędu</numerusform>
            <numerusform>%Ln dni z rzędu</numerusform>
        </translation>
    </message>
    <message>
        <source>Today’s deal is done.</source>
        <translation>Rozdanie dnia zaliczone.</translation>
    </message>
    <message>
        <source>Today’s deal is done</source>
        <translation>Rozdanie dnia zaliczone</translation>
    </message>
    <message>
        <source>It is marked in your calendar.</source>
        <translation>Jest już zaznaczone w kalendarzu.</translation>
    </message>
    <message>
        <source>The deal of {day}</source>
        <translation>Rozdanie z {day}</translation>
    </message>
    <message numerus="yes">
        <source>You beat your best under these rules by %Ln move(s).</source>
        <translation>
            <numerusform>Twój rekord na tych zasadach pobity o&#xa0;%Ln ruch.</numerusform>
            <numerusform>Twój rekord na tych zasadach pobity o&#xa0;%Ln ruchy.</numerusform>
            <numerusform>Twój rekord na tych zasadach pobity o&#xa0;%Ln ruchów.</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat your best under these rules by {time}.</source>
        <translation>Twój rekord na tych zasadach pobity o&#xa0;{time}.</translation>
    </message>
    <message>
        <source>You beat your best under these rules by less than a second.</source>
        <translation>Twój rekord na tych zasadach pobity o&#xa0;niecałą sekundę.</translation>
    </message>
    <message numerus="yes">
        <source>That makes %Ln win(s) in all.</source>
        <translation>
            <numerusform>Masz już %Ln wygraną.</numerusform>
            <numerusform>Masz już %Ln wygrane.</numerusform>
            <numerusform>Masz już %Ln wygranych.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now you have a best to beat under these rules.</source>
        <translation>Masz teraz rekord do pobicia na tych zasadach.</translation>
    </message>
    <message>
        <source>A game from a position is not in your statistics.</source>
        <translation>Gra z&#xa0;ustawionej pozycji nie wlicza się do statystyk.</translation>
    </message>
    <message>
        <source>A game opened with moves already made sets no record.</source>
        <translation>Gra otwarta z&#xa0;gotowymi ruchami nie liczy się do rekordów.</translation>
    </message>
    <message>
        <source>An assisted game sets no record.</source>
        <translation>Gra z podglądem nie liczy się do rekordów.</translation>
    </message>
    <message>
        <source>Par {par}</source>
        <translation>Wzorzec {par}</translation>
    </message>
    <message numerus="yes">
        <source>Par is {par}, and you beat it by %Ln move(s)!</source>
        <translation>
            <numerusform>Wzorzec to {par}, a&#xa0;ty masz o&#xa0;%Ln ruch mniej!</numerusform>
            <numerusform>Wzorzec to {par}, a&#xa0;ty masz o&#xa0;%Ln ruchy mniej!</numerusform>
            <numerusform>Wzorzec to {par}, a&#xa0;ty masz o&#xa0;%Ln ruchów mniej!</numerusform>
        </translation>
    </message>
    <message>
        <source>Par is {par}, and you matched it!</source>
        <translation>Wzorzec to {par}, a ty masz tyle samo!</translation>
    </message>
    <message numerus="yes">
        <source>Par is {par}, and you were %Ln move(s) over it.</source>
        <translation>
            <numerusform>Wzorzec to {par}, a&#xa0;ty masz o&#xa0;%Ln ruch więcej.</numerusform>
            <numerusform>Wzorzec to {par}, a&#xa0;ty masz o&#xa0;%Ln ruchy więcej.</numerusform>
            <numerusform>Wzorzec to {par}, a&#xa0;ty masz o&#xa0;%Ln ruchów więcej.</numerusform>
        </translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nowa gra</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiuj</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Ta gra</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Twój rekord</translation>
    </message>
    <message>
        <source>Previous best</source>
        <translation>Stary rekord</translation>
    </message>
    <message>
        <source>On this deal</source>
        <translation>To rozdanie</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Wzorzec</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ruchy</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
</context>
</TS>
