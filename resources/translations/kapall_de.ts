<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>Action</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>Zu&amp;rück</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Neues Spiel</translation>
    </message>
    <message>
        <source>Ne&amp;xt game</source>
        <translation>Nä&amp;chstes Spiel</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>Neu st&amp;arten</translation>
    </message>
    <message>
        <source>Toda&amp;y’s deal</source>
        <translation>Spiel des &amp;Tages</translation>
    </message>
    <message>
        <source>Ca&amp;lendar</source>
        <translation>&amp;Kalender</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Copy game</source>
        <translation>Partie k&amp;opieren</translation>
    </message>
    <message>
        <source>Copy &amp;position</source>
        <translation>Stellung ko&amp;pieren</translation>
    </message>
    <message>
        <source>&amp;Paste game</source>
        <translation>Partie ein&amp;fügen</translation>
    </message>
    <message>
        <source>&amp;Export records…</source>
        <translation>Spieldaten e&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Import records…</source>
        <translation>Spieldaten &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>&amp;Statistiken</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Send up &amp;safe cards</source>
        <translation>&amp;Sichere Karten nach oben legen</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <translation>&amp;Abräumen</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation>&amp;Nächster Schritt</translation>
    </message>
    <message>
        <source>Show the p&amp;lan</source>
        <translation>&amp;Plan zeigen</translation>
    </message>
    <message>
        <source>&amp;Play the plan</source>
        <translation>Plan aus&amp;führen</translation>
    </message>
    <message>
        <source>&amp;Stock as seen</source>
        <translation>Talonü&amp;bersicht</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>&amp;Analyse</translation>
    </message>
    <message>
        <source>L&amp;earn</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>This marks the deal as assisted</source>
        <translation>Das zählt als Spiel mit Hilfe</translation>
    </message>
    <message>
        <source>&amp;Winning move</source>
        <translation>&amp;Gewinnzug</translation>
    </message>
    <message>
        <source>&amp;Can I still win?</source>
        <translation>&amp;Kann ich noch gewinnen?</translation>
    </message>
    <message>
        <source>&amp;First lesson</source>
        <translation>&amp;Erste Lektion</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regeln</translation>
    </message>
    <message>
        <source>&amp;Keys and mouse</source>
        <translation>&amp;Tastatur und Maus</translation>
    </message>
    <message>
        <source>&amp;About Kapall</source>
        <translation>Über &amp;Kapall</translation>
    </message>
    <message>
        <source>Calendar: today’s deal is waiting</source>
        <translation>Kalender: Das Spiel des Tages wartet</translation>
    </message>
    <message>
        <source>Calendar: today’s deal is won</source>
        <translation>Kalender: Das Spiel des Tages ist gewonnen</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message numerus="yes">
        <source>Took back %Ln move(s).</source>
        <translation>
            <numerusform>%Ln Zug zurückgenommen.</numerusform>
            <numerusform>%Ln Züge zurückgenommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Einen Moment…</translation>
    </message>
    <message>
        <source>This game is lost: no face-down card can be freed.</source>
        <translation>Diese Partie ist verloren: Keine verdeckte Karte lässt sich freilegen.</translation>
    </message>
    <message>
        <source>This game is lost: the cards cannot all go up.</source>
        <translation>Diese Partie ist verloren: Nicht alle Karten können nach oben.</translation>
    </message>
    <message>
        <source>The coach finds no way to win from here.</source>
        <translation>Der Coach findet von hier aus keinen Weg zum Sieg.</translation>
    </message>
    <message>
        <source>No moves left.</source>
        <translation>Keine Züge mehr.</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <translation>Diese Partie ist noch zu gewinnen.</translation>
    </message>
    <message>
        <source>This game cannot be won from here.</source>
        <translation>Diese Partie ist von hier aus nicht zu gewinnen.</translation>
    </message>
    <message>
        <source>Not sure: the solver could not settle it in time.</source>
        <translation>Unklar: Der Löser konnte es nicht rechtzeitig entscheiden.</translation>
    </message>
    <message>
        <source>From here it can be won; the marked move lost it.</source>
        <translation>Von hier aus kannst du gewinnen; der markierte Zug hat den Sieg gekostet.</translation>
    </message>
    <message>
        <source>From here it can be won; not sure which move lost it, if any.</source>
        <translation>Von hier aus kannst du gewinnen. Ob ein Zug den Sieg gekostet hat und welcher, ist unklar.</translation>
    </message>
    <message>
        <source>This deal could never be won, however it was played.</source>
        <translation>Dieses Spiel war von Anfang an nicht zu gewinnen.</translation>
    </message>
    <message>
        <source>Not sure: the solver found no earlier way to win.</source>
        <translation>Unklar: Der Löser hat auch in früheren Stellungen keinen Weg zum Sieg gefunden.</translation>
    </message>
    <message>
        <source>That needs every hidden card, and some are unknown. A hint needs none of them.</source>
        <translation>Dazu müssen alle verborgenen Karten bekannt sein, und einige sind es nicht. Ein Tipp kommt ohne sie aus.</translation>
    </message>
    <message>
        <source>The game is lost, but cards that go up still earn points.</source>
        <translation>Die Partie ist verloren, aber jede Karte, die nach oben kommt, bringt noch Punkte.</translation>
    </message>
    <message>
        <source>The coach finds no win, but cards that go up still earn points.</source>
        <translation>Der Coach findet keinen Weg zum Sieg, aber jede Karte, die nach oben kommt, bringt noch Punkte.</translation>
    </message>
    <message>
        <source>Next best: {advice}</source>
        <translation>Nächstbester Zug: {advice}</translation>
    </message>
    <message>
        <source>No answer just now: the solver could not be started.</source>
        <translation>Gerade keine Antwort: Der Löser ließ sich nicht starten.</translation>
    </message>
    <message>
        <source>No answer just now: the solver stopped before it had finished.</source>
        <translation>Gerade keine Antwort: Der Löser hat vorzeitig abgebrochen.</translation>
    </message>
    <message>
        <source>Chance of winning: {odds}.</source>
        <translation>Gewinnchance: {odds}.</translation>
    </message>
    <message>
        <source>Score to expect: {points}.</source>
        <translation>Erwartete Punkte: {points}.</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>Calendar</name>
    <message>
        <source>Bronze medal</source>
        <translation>Bronzemedaille</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation>Silbermedaille</translation>
    </message>
    <message>
        <source>Gold medal</source>
        <translation>Goldmedaille</translation>
    </message>
    <message>
        <source>Days won: {won} of {days}.</source>
        <translation>Gewonnene Tage: {won} von {days}.</translation>
    </message>
    <message>
        <source>Every day is won.</source>
        <translation>Alle Tage sind gewonnen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more day(s) for bronze.</source>
        <translation>
            <numerusform>Noch %Ln Tag bis Bronze.</numerusform>
            <numerusform>Noch %Ln Tage bis Bronze.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more day(s) for silver.</source>
        <translation>
            <numerusform>Noch %Ln Tag bis Silber.</numerusform>
            <numerusform>Noch %Ln Tage bis Silber.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more day(s) for gold.</source>
        <translation>
            <numerusform>Noch %Ln Tag bis Gold.</numerusform>
            <numerusform>Noch %Ln Tage bis Gold.</numerusform>
        </translation>
    </message>
    <message>
        <source>The month’s medals</source>
        <translation>Medaillen des Monats</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Jahr</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Tage in Folge</translation>
    </message>
    <message>
        <source>Previous year</source>
        <translation>Voriges Jahr</translation>
    </message>
    <message>
        <source>Next year</source>
        <translation>Nächstes Jahr</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>Win each day’s deal on its day.</source>
        <translation>Gewinne jedes Spiel des Tages am selben Tag.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Won: moves/par</source>
        <translation>Gewonnen: Züge/Par</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Begonnen</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Verpasst</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Nicht gespielt</translation>
    </message>
    <message>
        <source>Begun, {moves}</source>
        <translation>Begonnen, {moves}</translation>
    </message>
    <message>
        <source>Won, {moves}</source>
        <translation>Gewonnen, {moves}</translation>
    </message>
    <message>
        <source>Continue resumes another attempt, {moves}</source>
        <translation>„Fortsetzen“ öffnet einen anderen Versuch, {moves}</translation>
    </message>
    <message>
        <source>Days won: {won}</source>
        <translation>Gewonnene Tage: {won}</translation>
    </message>
    <message>
        <source>Bronze medals: {bronze}. Silver: {silver}. Gold: {gold}.</source>
        <translation>Bronzemedaillen: {bronze}. Silber: {silver}. Gold: {gold}.</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>A J Q K</source>
        <extracomment>The letters in the corners of the language&apos;s own packs.</extracomment>
        <translation>A B D K</translation>
    </message>
    <message>
        <source>S H C D</source>
        <extracomment>What is typed for spades, hearts, clubs and diamonds. None may begin another.</extracomment>
        <translation>P H KR KA</translation>
    </message>
</context>
<context>
    <name>CardName</name>
    <message>
        <source>ace of {suit} | the ace of {suit}</source>
        <translation>{suit}-Ass | das {suit}-Ass | das {suit}-Ass | dem {suit}-Ass</translation>
    </message>
    <message>
        <source>two of {suit} | the two of {suit}</source>
        <translation>{suit}-Zwei | die {suit}-Zwei | die {suit}-Zwei | der {suit}-Zwei</translation>
    </message>
    <message>
        <source>three of {suit} | the three of {suit}</source>
        <translation>{suit}-Drei | die {suit}-Drei | die {suit}-Drei | der {suit}-Drei</translation>
    </message>
    <message>
        <source>four of {suit} | the four of {suit}</source>
        <translation>{suit}-Vier | die {suit}-Vier | die {suit}-Vier | der {suit}-Vier</translation>
    </message>
    <message>
        <source>five of {suit} | the five of {suit}</source>
        <translation>{suit}-Fünf | die {suit}-Fünf | die {suit}-Fünf | der {suit}-Fünf</translation>
    </message>
    <message>
        <source>six of {suit} | the six of {suit}</source>
        <translation>{suit}-Sechs | die {suit}-Sechs | die {suit}-Sechs | der {suit}-Sechs</translation>
    </message>
    <message>
        <source>seven of {suit} | the seven of {suit}</source>
        <translation>{suit}-Sieben | die {suit}-Sieben | die {suit}-Sieben | der {suit}-Sieben</translation>
    </message>
    <message>
        <source>eight of {suit} | the eight of {suit}</source>
        <translation>{suit}-Acht | die {suit}-Acht | die {suit}-Acht | der {suit}-Acht</translation>
    </message>
    <message>
        <source>nine of {suit} | the nine of {suit}</source>
        <translation>{suit}-Neun | die {suit}-Neun | die {suit}-Neun | der {suit}-Neun</translation>
    </message>
    <message>
        <source>ten of {suit} | the ten of {suit}</source>
        <translation>{suit}-Zehn | die {suit}-Zehn | die {suit}-Zehn | der {suit}-Zehn</translation>
    </message>
    <message>
        <source>jack of {suit} | the jack of {suit}</source>
        <translation>{suit}-Bube | der {suit}-Bube | den {suit}-Buben | dem {suit}-Buben</translation>
    </message>
    <message>
        <source>queen of {suit} | the queen of {suit}</source>
        <translation>{suit}-Dame | die {suit}-Dame | die {suit}-Dame | der {suit}-Dame</translation>
    </message>
    <message>
        <source>king of {suit} | the king of {suit}</source>
        <translation>{suit}-König | der {suit}-König | den {suit}-König | dem {suit}-König</translation>
    </message>
    <message>
        <source>name | the</source>
        <extracomment>Name the forms that your sentences need, the one that stands alone first. Each rank, and {index}, must then have as many, in the same order.</extracomment>
        <translation>name | nom | akk | dat</translation>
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
        <translation>d. MMMM</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>dd.MM.yyyy, HH:mm</translation>
    </message>
</context>
<context>
    <name>Deal</name>
    <message>
        <source>Position</source>
        <translation>Stellung</translation>
    </message>
    <message>
        <source>Own deal</source>
        <translation>Eigenes Spiel</translation>
    </message>
    <message>
        <source>Deal {deal}</source>
        <translation>Spiel {deal}</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>Lösbar</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Daily deal, {day}</source>
        <translation>Spiel des Tages, {day}</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>“{text}” is not a deal number: a whole number from 1, of at most 20 digits.</source>
        <translation>„{text}“ ist keine Spielnummer. Erlaubt sind ganze Zahlen ab 1 mit höchstens 20 Ziffern.</translation>
    </message>
    <message>
        <source>The draw must be 1 or 3, not “{text}”.</source>
        <translation>Gezogen werden 1 oder 3 Karten, nicht „{text}“.</translation>
    </message>
    <message>
        <source>The passes must be 1, 3 or unlimited, not “{text}”.</source>
        <translation>Die Zahl der Durchgänge muss 1, 3 oder unbegrenzt sein, nicht „{text}“.</translation>
    </message>
    <message>
        <source>The redeals must be 0, 2 or unlimited, not “{text}”.</source>
        <translation>Die Zahl der Neuverteilungen muss 0, 2 oder unbegrenzt sein, nicht „{text}“.</translation>
    </message>
    <message>
        <source>The draw in “{text}” is not clear. Write “draw: 1” or “draw: 3”.</source>
        <translation>Aus „{text}“ geht nicht hervor, wie viele Karten gezogen werden. Schreibe „1 ziehen“ oder „3 ziehen“.</translation>
    </message>
    <message>
        <source>The passes in “{text}” are not clear. Write, for example, “passes: 3” or “pass 2 of 3”.</source>
        <translation>Aus „{text}“ geht die Zahl der Durchgänge nicht hervor. Schreibe zum Beispiel „3 Durchgänge“ oder „Durchgang 2 von 3“.</translation>
    </message>
    <message>
        <source>“{text}” disagrees with line {number}, “{other}”.</source>
        <translation>„{text}“ widerspricht Zeile {number}, „{other}“.</translation>
    </message>
    <message>
        <source>A numbered deal starts in the first pass, not in pass {text}.</source>
        <translation>Ein Spiel mit Nummer beginnt im ersten Durchgang, nicht in Durchgang {text}.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, has an unknown card.</source>
        <translation>Zug {number}, „{text}“, enthält eine unbekannte Karte.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, is not a move.</source>
        <translation>Zug {number}, „{text}“, ist nicht als Zug lesbar.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, is illegal there.</source>
        <translation>Zug {number}, „{text}“, ist dort nicht erlaubt.</translation>
    </message>
    <message>
        <source>It is neither a board nor a Kapall game, which begins with the line “kapall 1”.</source>
        <translation>Das ist weder eine Stellung noch eine Kapall-Partie. Eine Partie beginnt mit der Zeile „kapall 1“.</translation>
    </message>
    <message>
        <source>Format version {text} is not one that this Kapall reads; it reads 1 and 3.</source>
        <translation>Dieses Kapall liest die Formatversionen 1 und 3, aber nicht {text}.</translation>
    </message>
    <message>
        <source>The key “{text}” is unknown.</source>
        <translation>Der Schlüssel „{text}“ ist unbekannt.</translation>
    </message>
    <message>
        <source>The key “{text}” is given twice.</source>
        <translation>Der Schlüssel „{text}“ kommt doppelt vor.</translation>
    </message>
    <message>
        <source>Expected “key: value”, not “{text}”.</source>
        <translation>Erwartet wird „Schlüssel: Wert“, nicht „{text}“.</translation>
    </message>
    <message>
        <source>The key “{text}” is missing.</source>
        <translation>Der Schlüssel „{text}“ fehlt.</translation>
    </message>
    <message>
        <source>The position is missing.</source>
        <translation>Die Stellung fehlt.</translation>
    </message>
    <message>
        <source>The pass must be a number from 1 up to the limit on passes, not “{text}”.</source>
        <translation>Der Durchgang muss eine Zahl von 1 bis zur Höchstzahl der Durchgänge sein, nicht „{text}“.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, shows an unknown card, which “shown” must name next.</source>
        <translation>Zug {number}, „{text}“, deckt eine unbekannte Karte auf. Sie muss unter „shown“ als nächste stehen.</translation>
    </message>
    <message>
        <source>Moves such as “{text}” belong after “moves:”, in a file that begins “kapall 3”.</source>
        <translation>Züge wie „{text}“ gehören hinter „moves:“, in einer Datei, die mit „kapall 3“ beginnt.</translation>
    </message>
    <message>
        <source>No move shows {text}.</source>
        <translation>Kein Zug deckt {text} auf.</translation>
    </message>
    <message>
        <source>“{text}” is not a card.</source>
        <translation>„{text}“ ist keine Karte.</translation>
    </message>
    <message>
        <source>Missing from the deal: {text}.</source>
        <translation>Nicht im Spiel enthalten: {text}.</translation>
    </message>
    <message>
        <source>More than once in the deal: {text}.</source>
        <translation>Mehrfach im Spiel: {text}.</translation>
    </message>
    <message>
        <source>More than once in the deal: {text}. Missing: {other}.</source>
        <translation>Mehrfach im Spiel: {text}. Nicht enthalten: {other}.</translation>
    </message>
    <message>
        <source>A position has 52 cards, known and unknown, not {number}.</source>
        <translation>Eine Stellung hat 52 Karten, bekannte und unbekannte, nicht {number}.</translation>
    </message>
    <message>
        <source>It holds {number} deals, and Kapall opens one at a time.</source>
        <translation>Darin stehen {number} Spiele, und Kapall öffnet immer nur eines.</translation>
    </message>
    <message>
        <source>The stock and the waste hold at most 24 cards, not {number}.</source>
        <translation>Talon und Ablage fassen höchstens 24 Karten, nicht {number}.</translation>
    </message>
    <message>
        <source>The waste is face up, so none of its cards can be unknown.</source>
        <translation>Die Ablage liegt offen, also kann keine ihrer Karten unbekannt sein.</translation>
    </message>
    <message>
        <source>At most 6 cards lie face down in a column, and 21 in all.</source>
        <translation>In einer Spalte liegen höchstens 6 Karten verdeckt, insgesamt höchstens 21.</translation>
    </message>
    <message>
        <source>{text} cannot lie on {other}. A face-down card is written &lt;{other}&gt;.</source>
        <translation>{text} kann nicht auf {other} liegen. Eine verdeckte Karte schreibst du so: &lt;{other}&gt;.</translation>
    </message>
    <message>
        <source>{text} is out of order on its foundation.</source>
        <translation>{text} liegt auf dem Zielstapel nicht in der richtigen Reihenfolge.</translation>
    </message>
    <message>
        <source>A board has 7 columns, not {number}. An empty one is written “:”.</source>
        <translation>Eine Stellung hat 7 Spalten, nicht {number}. Für eine leere schreibst du „:“.</translation>
    </message>
    <message>
        <source>Column {number} is given twice.</source>
        <translation>Spalte {number} kommt doppelt vor.</translation>
    </message>
    <message>
        <source>The columns are numbered from 1 to 7, so there is no column {number}.</source>
        <translation>Die Spalten haben die Nummern 1 bis 7, eine Spalte {number} gibt es also nicht.</translation>
    </message>
    <message>
        <source>Column {number} needs a line of its own, with as many cards as its number.</source>
        <translation>Spalte {number} braucht eine eigene Zeile mit so vielen Karten, wie ihre Nummer angibt.</translation>
    </message>
    <message>
        <source>Column {number} must end with its face-up card.</source>
        <translation>Spalte {number} muss mit ihrer offenen Karte enden.</translation>
    </message>
    <message>
        <source>A deck string has 156 digits, not {number}.</source>
        <translation>Ein Kartensatz als Ziffernfolge hat 156 Ziffern, nicht {number}.</translation>
    </message>
    <message>
        <source>The JSON is not well formed.</source>
        <translation>Das JSON ist fehlerhaft aufgebaut.</translation>
    </message>
    <message>
        <source>The JSON is nested more than {number} levels deep.</source>
        <translation>Das JSON ist mehr als {number} Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>The key “{text}” must hold lists of cards.</source>
        <translation>Der Schlüssel „{text}“ muss Listen von Karten enthalten.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>It is a binary file, not a Kapall game.</source>
        <translation>Das ist eine Binärdatei, keine Kapall-Partie.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 1 MB.</source>
        <translation>Die Datei ist zu groß: Erlaubt ist 1&#xa0;MB.</translation>
    </message>
    <message>
        <source>It is too long for one deal or position: the limit is {number} characters.</source>
        <translation>Das ist zu lang für ein Spiel oder eine Stellung: Erlaubt sind {number} Zeichen.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>Das ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>The file cannot be read: {text}.</source>
        <translation>Die Datei lässt sich nicht lesen: {text}.</translation>
    </message>
    <message>
        <source>No file can have that name.</source>
        <translation>So kann keine Datei heißen.</translation>
    </message>
    <message>
        <source>It is not an export or a database of Kapall’s.</source>
        <translation>Das ist weder ein Export noch eine Datenbank von Kapall.</translation>
    </message>
    <message>
        <source>The folder holds no games.sqlite3.</source>
        <translation>Der Ordner enthält keine Datei games.sqlite3.</translation>
    </message>
    <message>
        <source>The file is cut short or damaged; copy it again.</source>
        <translation>Die Datei ist unvollständig oder beschädigt. Kopiere sie noch einmal.</translation>
    </message>
    <message>
        <source>The database of games is damaged; Kapall’s window recovers a damaged one.</source>
        <translation>Die Datenbank der Partien ist beschädigt. Öffne sie im Kapall-Fenster, dort wird sie wiederhergestellt.</translation>
    </message>
    <message>
        <source>It is from a newer Kapall; upgrade this one first.</source>
        <translation>Die Datei stammt aus einer neueren Version. Aktualisiere Kapall zuerst.</translation>
    </message>
    <message>
        <source>It is too large: the limit is 4 GB when unpacked, and 1,000 files.</source>
        <translation>Die Datei ist zu groß: Erlaubt sind entpackt 4&#xa0;GB und 1000 Dateien.</translation>
    </message>
    <message>
        <source>Another import is under way.</source>
        <translation>Es läuft schon ein Import.</translation>
    </message>
    <message>
        <source>An export cannot take the place of that file.</source>
        <translation>Ein Export darf diese Datei nicht ersetzen.</translation>
    </message>
    <message>
        <source>The game in the file is draw {other}, but --draw {text} was given.</source>
        <translation>Für die Partie in der Datei gilt „{other} ziehen“, angegeben wurde aber --draw {text}.</translation>
    </message>
    <message>
        <source>The game in the file has passes {other}, but --passes {text} was given.</source>
        <translation>Für die Partie in der Datei gilt „Durchgänge: {other}“, angegeben wurde aber --passes {text}.</translation>
    </message>
    <message>
        <source>Line {line}: {sentence}</source>
        <translation>Zeile {line}: {sentence}</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>Datenträger voll</translation>
    </message>
    <message>
        <source>the folder is read-only</source>
        <translation>Ordner schreibgeschützt</translation>
    </message>
    <message>
        <source>permission is denied</source>
        <translation>Zugriff verweigert</translation>
    </message>
    <message>
        <source>the file cannot be opened</source>
        <translation>Datei nicht zu öffnen</translation>
    </message>
    <message>
        <source>the disk reports an error</source>
        <translation>Datenträgerfehler</translation>
    </message>
    <message>
        <source>another program holds the file</source>
        <translation>Datei von einem anderen Programm gesperrt</translation>
    </message>
    <message>
        <source>a fault in Kapall</source>
        <translation>Fehler in Kapall</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>I won at Kapall! {facts}</source>
        <translation>Ich habe bei Kapall gewonnen! {facts}</translation>
    </message>
    <message numerus="yes">
        <source>I finished a Kapall game that came with %Ln move(s) made. {facts}</source>
        <translation>
            <numerusform>Ich habe eine Kapall-Partie zu Ende gespielt, in der schon %Ln Zug gemacht war. {facts}</numerusform>
            <numerusform>Ich habe eine Kapall-Partie zu Ende gespielt, in der schon %Ln Züge gemacht waren. {facts}</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot save {name}: {cause}.</source>
        <translation>{name} lässt sich nicht speichern: {cause}.</translation>
    </message>
    <message>
        <source>The game is copied. A friend can paste it into Kapall.</source>
        <translation>Die Partie ist kopiert. Deine Freunde können sie in Kapall einfügen.</translation>
    </message>
    <message>
        <source>Kapall games (*.kapall)</source>
        <translation>Kapall-Partien (*.kapall)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Partie speichern</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Partie öffnen</translation>
    </message>
    <message>
        <source>Export the history</source>
        <translation>Verlauf exportieren</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>Another version of Kapall is open. Close its window, and this one opens by itself.</source>
        <translation>Eine andere Version von Kapall ist geöffnet. Schließe ihr Fenster, dann startet diese von selbst.</translation>
    </message>
    <message>
        <source>Cannot open {name}. {cause}</source>
        <translation>{name} lässt sich nicht öffnen. {cause}</translation>
    </message>
    <message>
        <source>The position is copied, with ? for each unseen card.</source>
        <translation>Die Stellung ist kopiert, mit ? für jede noch nicht gesehene Karte.</translation>
    </message>
    <message>
        <source>Copy a game, a deal number or a board first.</source>
        <translation>Kopiere zuerst eine Partie, eine Spielnummer oder eine Stellung.</translation>
    </message>
    <message>
        <source>Your latest moves could not be saved ({reason}). If you quit now, they are lost.</source>
        <translation>Deine letzten Züge konnten nicht gespeichert werden ({reason}). Wenn du Kapall jetzt beendest, gehen sie verloren.</translation>
    </message>
    <message>
        <source>Quit Kapall?</source>
        <translation>Kapall beenden?</translation>
    </message>
    <message>
        <source>&amp;Save the game as a file…</source>
        <translation>Als &amp;Datei speichern…</translation>
    </message>
    <message>
        <source>&amp;Quit anyway</source>
        <translation>Trotzdem &amp;beenden</translation>
    </message>
    <message>
        <source>Cannot paste that. {cause}</source>
        <translation>Das lässt sich nicht einfügen. {cause}</translation>
    </message>
</context>
<context>
    <name>FirstLesson</name>
    <message>
        <source>First lesson</source>
        <translation>Erste Lektion</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>Schritt {number} von {count}</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>Zu deiner Partie</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Jetzt richtig spielen</translation>
    </message>
    <message>
        <source>Columns are built downwards, red and black in turn.</source>
        <translation>Lege in den Spalten abwärts an, abwechselnd Rot und Schwarz.</translation>
    </message>
    <message>
        <source>Drag the red nine onto the black ten, or press 2 and then 1.</source>
        <translation>Ziehe die rote Neun auf die schwarze Zehn oder drücke 2 und dann 1.</translation>
    </message>
    <message>
        <source>That freed a face-down card. To win, you must turn them all.</source>
        <translation>Jetzt liegt eine verdeckte Karte frei. Um zu gewinnen, musst du alle aufdecken.</translation>
    </message>
    <message>
        <source>Click the face-down card, or press 2.</source>
        <translation>Klicke auf die verdeckte Karte oder drücke 2.</translation>
    </message>
    <message>
        <source>The stock holds the rest of the cards.</source>
        <translation>Im Talon liegen die übrigen Karten.</translation>
    </message>
    <message>
        <source>Click the stock to draw one, or press D.</source>
        <translation>Klicke auf den Talon, um eine zu ziehen, oder drücke D.</translation>
    </message>
    <message>
        <source>Each suit has a foundation, built up from ace to king.</source>
        <translation>Jede Farbe hat einen Zielstapel, der vom Ass bis zum König aufgebaut wird.</translation>
    </message>
    <message>
        <source>Double-click the ace to send it up, or press W and then F.</source>
        <translation>Lege das Ass mit einem Doppelklick nach oben oder drücke W und dann F.</translation>
    </message>
    <message>
        <source>Moving a column’s last card leaves it empty.</source>
        <translation>Legst du die letzte Karte einer Spalte um, wird die Spalte frei.</translation>
    </message>
    <message>
        <source>Put the black eight on the red nine, or press 2 and then 1.</source>
        <translation>Lege die schwarze Acht auf die rote Neun oder drücke 2 und dann 1.</translation>
    </message>
    <message>
        <source>Only a king can start an empty column. Its cards go with it.</source>
        <translation>In eine leere Spalte darf nur ein König. Seine Karten nimmt er mit.</translation>
    </message>
    <message>
        <source>Drag the red king to the empty column, or press 4 and then 2.</source>
        <translation>Ziehe den roten König in die leere Spalte oder drücke 4 und dann 2.</translation>
    </message>
    <message>
        <source>One card is still face down.</source>
        <translation>Eine Karte ist noch verdeckt.</translation>
    </message>
    <message>
        <source>Click it, or press 4.</source>
        <translation>Klicke darauf oder drücke 4.</translation>
    </message>
    <message>
        <source>With every card face up, the rest can play itself.</source>
        <translation>Liegen alle Karten offen, geht der Rest von selbst.</translation>
    </message>
    <message>
        <source>Press Finish, and all the cards go up.</source>
        <translation>Klicke auf „Abräumen“, und alle Karten wandern nach oben.</translation>
    </message>
    <message>
        <source>All four foundations are full. You won!</source>
        <translation>Alle vier Zielstapel sind voll. Du hast gewonnen!</translation>
    </message>
    <message>
        <source>That is the whole game. If you get stuck, ask for a hint.</source>
        <translation>Das ist schon alles. Wenn du nicht weiterkommst, hol dir einen Tipp.</translation>
    </message>
</context>
<context>
    <name>Habit</name>
    <message>
        <source>Giving up with a way on</source>
        <translation>Aufgeben, obwohl es weitergeht</translation>
    </message>
    <message>
        <source>Putting a needed stock card out of reach</source>
        <translation>Eine wichtige Talonkarte unerreichbar machen</translation>
    </message>
    <message>
        <source>Playing stock cards that help nothing</source>
        <translation>Talonkarten spielen, die nichts bringen</translation>
    </message>
    <message>
        <source>Choosing the wrong king or twin</source>
        <translation>Den falschen König oder Zwilling wählen</translation>
    </message>
    <message>
        <source>Emptying a column with no king in sight</source>
        <translation>Eine Spalte leeren, wenn kein König in Sicht ist</translation>
    </message>
    <message>
        <source>Giving a stock card another card’s place</source>
        <translation>Einer Talonkarte den Platz einer anderen geben</translation>
    </message>
    <message>
        <source>Uncovering the shallower pile</source>
        <translation>Den kleineren Stapel freilegen</translation>
    </message>
    <message>
        <source>Drawing past a card that you need</source>
        <translation>Eine wichtige Karte vorbeiziehen lassen</translation>
    </message>
    <message>
        <source>Sending cards up too early</source>
        <translation>Karten zu früh nach oben legen</translation>
    </message>
    <message>
        <source>Other slips</source>
        <translation>Andere Patzer</translation>
    </message>
    <message numerus="yes">
        <source>You did it %n time(s) in your latest {games} games.</source>
        <translation>
            <numerusform>Das ist dir in den letzten {games} Partien %n-mal passiert.</numerusform>
            <numerusform>Das ist dir in den letzten {games} Partien %n-mal passiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It costs you about %n win(s) in 100 games.</source>
        <translation>
            <numerusform>Es kostet dich etwa %n Sieg in 100 Partien.</numerusform>
            <numerusform>Es kostet dich etwa %n Siege in 100 Partien.</numerusform>
        </translation>
    </message>
    <message>
        <source>↘ You do it less often than you did.</source>
        <translation>↘ Es passiert dir seltener als früher.</translation>
    </message>
    <message>
        <source>↗ You do it more often than you did.</source>
        <translation>↗ Es passiert dir öfter als früher.</translation>
    </message>
    <message>
        <source>→ No clear change so far.</source>
        <translation>→ Bisher keine klare Veränderung.</translation>
    </message>
</context>
<context>
    <name>Harm</name>
    <message>
        <source>It took the only place for {0:the}.</source>
        <translation>Damit war der einzige Platz für {0:akk} belegt.</translation>
    </message>
    <message>
        <source>It was needed as a place for {0:the}.</source>
        <translation>Die Karte wurde noch als Platz für {0:akk} gebraucht.</translation>
    </message>
    <message>
        <source>It covered {0:the}, which could have gone up first.</source>
        <translation>Das hat {0:akk} blockiert. Diese Karte hättest du vorher nach oben legen können.</translation>
    </message>
    <message>
        <source>It covered {0:the}, which was needed back in a column.</source>
        <translation>Das hat {0:akk} blockiert. Diese Karte wurde wieder in einer Spalte gebraucht.</translation>
    </message>
    <message>
        <source>It put {cards:the} out of reach.</source>
        <translation>Das hat {cards:akk} unerreichbar gemacht.</translation>
    </message>
    <message>
        <source>It left {0:the} out of reach, which the better plan plays.</source>
        <translation>So blieb {0:nom} unerreichbar. Der bessere Plan spielt diese Karte.</translation>
    </message>
    <message>
        <source>It left {0:the} without a place: the column was needed for {1:the}.</source>
        <translation>So blieb {0:nom} ohne Platz: Die Spalte wurde für {1:akk} gebraucht.</translation>
    </message>
    <message>
        <source>It left {0:the} without a place: the column was needed for {1:the} or {2:the}.</source>
        <translation>So blieb {0:nom} ohne Platz: Die Spalte wurde für {1:akk} oder {2:akk} gebraucht.</translation>
    </message>
    <message>
        <source>It took the only place for {0:the}, which had yet to turn up.</source>
        <translation>Damit war der einzige Platz für {0:akk} belegt. Diese Karte war noch nicht aufgetaucht.</translation>
    </message>
    <message>
        <source>It took the only place for {cards:the}, which were still unseen.</source>
        <translation>Damit war der einzige Platz für {cards:akk} belegt. Diese Karten waren noch nicht aufgetaucht.</translation>
    </message>
    <message numerus="yes">
        <source>It changed which stock cards come up, with %n of them unseen.</source>
        <translation>
            <numerusform>Dadurch kamen andere Talonkarten an die Reihe, und %n hattest du noch nicht gesehen.</numerusform>
            <numerusform>Dadurch kamen andere Talonkarten an die Reihe, und %n hattest du noch nicht gesehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>After it, the coach finds no way to turn another card.</source>
        <translation>Danach findet der Coach keinen Weg, noch eine Karte aufzudecken.</translation>
    </message>
    <message>
        <source>It went up too early, and has to come back down.</source>
        <translation>Die Karte kam zu früh nach oben und muss wieder herunter.</translation>
    </message>
    <message>
        <source>It came too soon: the better plan moves another card first.</source>
        <translation>Das kam zu früh: Der bessere Plan spielt zuerst eine andere Karte.</translation>
    </message>
    <message>
        <source>It frees no face-down card, and was better left in the waste.</source>
        <translation>Die Karte legt keine verdeckte frei und wäre besser in der Ablage geblieben.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation>Tastatur und Maus</translation>
    </message>
    <message>
        <source>Keys on the table</source>
        <translation>Tasten am Spieltisch</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>In a review</source>
        <translation>In der Analyse</translation>
    </message>
    <message>
        <source>About Kapall</source>
        <translation>Über Kapall</translation>
    </message>
    <message>
        <source>Klondike solitaire, with no ads, no account and no network.</source>
        <translation>Klondike-Solitär ohne Werbung, ohne Konto und ohne Internet.</translation>
    </message>
    <message>
        <source>Your games are kept in {folder}.</source>
        <translation>Deine Partien liegen in {folder}.</translation>
    </message>
    <message>
        <source>The translations were written by a language model, and no native speaker has reviewed them. To correct one, open an issue where you got Kapall, with the words as they are and as they should be.</source>
        <translation>Die Übersetzungen stammen von einem Sprachmodell und wurden nicht von Muttersprachlern geprüft. Fehler kannst du dort melden, wo du Kapall bekommen hast. Nenne dabei den jetzigen und den richtigen Wortlaut.</translation>
    </message>
    <message>
        <source>Built with Qt {qt} and PySide6, under the LGPL.</source>
        <translation>Erstellt mit Qt {qt} und PySide6, unter der LGPL.</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <translation>Vom Talon ziehen</translation>
    </message>
    <message>
        <source>Pick up from the waste, a column or a foundation</source>
        <translation>Von der Ablage, einer Spalte oder einem Zielstapel aufnehmen</translation>
    </message>
    <message>
        <source>Put down there: W 3, 5 F and 2 6 are each one move</source>
        <translation>Dort hinlegen: W 3, 5 F und 2 6 sind je ein Zug</translation>
    </message>
    <message>
        <source>Turn a face-down top card</source>
        <translation>Eine freigelegte Karte aufdecken</translation>
    </message>
    <message>
        <source>Step to the next foundation’s card</source>
        <translation>Zur Karte des nächsten Zielstapels wechseln</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Move the focus</source>
        <translation>Den Fokus bewegen</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Pick up or put down</source>
        <translation>Aufnehmen oder hinlegen</translation>
    </message>
    <message>
        <source>Play as a double-click would</source>
        <translation>Spielen wie mit einem Doppelklick</translation>
    </message>
    <message>
        <source>Put back, close a message, or leave full screen</source>
        <translation>Zurücklegen, eine Meldung schließen oder das Vollbild verlassen</translation>
    </message>
    <message>
        <source>Go to the buttons of a message</source>
        <translation>Zu den Schaltflächen einer Meldung</translation>
    </message>
    <message>
        <source>The move before or after</source>
        <translation>Voriger oder nächster Zug</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Mausrad</translation>
    </message>
    <message>
        <source>The deal, or the last move</source>
        <translation>Zum Anfang oder zum letzten Zug</translation>
    </message>
    <message>
        <source>The key moment before or after</source>
        <translation>Voriger oder nächster Schlüsselmoment</translation>
    </message>
    <message>
        <source>Play the moves, or pause</source>
        <translation>Die Züge abspielen oder anhalten</translation>
    </message>
    <message>
        <source>At a mistake, be shown the better line</source>
        <translation>Bei einem Fehler den besseren Weg zeigen</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Move a card or a run</source>
        <translation>Eine Karte oder eine Folge umlegen</translation>
    </message>
    <message>
        <source>Click, click</source>
        <translation>Klick, Klick</translation>
    </message>
    <message>
        <source>Pick a card up, then put it down</source>
        <translation>Eine Karte aufnehmen und dann hinlegen</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Doppelklick</translation>
    </message>
    <message>
        <source>Send a card up, or else to its best column</source>
        <translation>Eine Karte nach oben legen, sonst in die beste Spalte</translation>
    </message>
    <message>
        <source>Right-click the felt</source>
        <translation>Rechtsklick auf den Filz</translation>
    </message>
    <message>
        <source>Send up all safe cards</source>
        <translation>Alle sicheren Karten nach oben legen</translation>
    </message>
    <message>
        <source>Hold the right button</source>
        <translation>Rechte Taste halten</translation>
    </message>
    <message>
        <source>See a covered card whole</source>
        <translation>Eine überdeckte Karte ganz sehen</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Zielstapel</translation>
    </message>
    <message>
        <source>Tableau: columns 1 to 7</source>
        <translation>Spalten 1 bis 7</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Won, assisted</source>
        <translation>Sieg mit Hilfe</translation>
    </message>
    <message>
        <source>Solution shown</source>
        <translation>Lösung gezeigt</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Alle Ergebnisse</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Alle Regeln</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Analyse</translation>
    </message>
    <message>
        <source>Con&amp;tinue</source>
        <translation>F&amp;ortsetzen</translation>
    </message>
    <message>
        <source>&amp;Deal again</source>
        <translation>&amp;Nochmal</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>S&amp;peichern…</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this language, in itself.</extracomment>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>de</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Aktuell</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lektionen</translation>
    </message>
    <message>
        <source>&amp;Your mistakes</source>
        <translation>Deine &amp;Fehler</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>Rä&amp;tsel</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be judged</source>
        <translation>
            <numerusform>%n Partie ließ sich nicht auswerten</numerusform>
            <numerusform>%n Partien ließen sich nicht auswerten</numerusform>
        </translation>
    </message>
    <message>
        <source>Your habits, accuracy and mistakes come from the other games.</source>
        <translation>Deine Gewohnheiten, deine Genauigkeit und deine Fehler stammen aus den übrigen Partien.</translation>
    </message>
    <message>
        <source>An example from your games</source>
        <translation>Ein Beispiel aus deinen Partien</translation>
    </message>
    <message>
        <source>Do this next</source>
        <translation>Als Nächstes</translation>
    </message>
    <message>
        <source>Your costliest habit</source>
        <translation>Deine teuerste Gewohnheit</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) to go.</source>
        <translation>
            <numerusform>Noch %n Partie.</numerusform>
            <numerusform>Noch %n Partien.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Deine Partien werden ausgewertet…</translation>
    </message>
    <message numerus="yes">
        <source>Finish %n more game(s) under these rules, and Kapall will name it.</source>
        <translation>
            <numerusform>Spiele mit diesen Regeln noch %n Partie zu Ende, dann kann Kapall es dir sagen.</numerusform>
            <numerusform>Spiele mit diesen Regeln noch %n Partien zu Ende, dann kann Kapall es dir sagen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few games to tell</source>
        <translation>Noch zu wenige Partien</translation>
    </message>
    <message>
        <source>Your accuracy: {share} of your decisions cost little or nothing.</source>
        <translation>Deine Genauigkeit: {share} deiner Entscheidungen haben wenig oder nichts gekostet.</translation>
    </message>
    <message>
        <source>None worth naming</source>
        <translation>Nichts Auffälliges</translation>
    </message>
    <message>
        <source>The cure: {rule}</source>
        <translation>Das hilft: {rule}</translation>
    </message>
    <message>
        <source>The rules of the game, by playing them.</source>
        <translation>Lerne die Regeln beim Spielen.</translation>
    </message>
    <message>
        <source>A position where you went wrong comes back after one, three and seven days, until you have played it right three times.</source>
        <translation>Eine Stellung, in der du einen Fehler gemacht hast, kommt nach einem, drei und sieben Tagen wieder, bis du sie dreimal richtig gespielt hast.</translation>
    </message>
    <message>
        <source>No mistake is waiting today</source>
        <translation>Heute steht kein Fehler an</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to play right</source>
        <translation>
            <numerusform>%n Fehler zum Üben</numerusform>
            <numerusform>%n Fehler zum Üben</numerusform>
        </translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>{right} right of your latest {tried}.</source>
        <translation>Zuletzt {right} von {tried} richtig.</translation>
    </message>
    <message>
        <source>Not tried yet.</source>
        <translation>Noch nicht versucht.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Each comes from your weakest theme. You have solved {solved} of {count}.</source>
        <translation>Jedes stammt aus deinem schwächsten Thema. Du hast {solved} von {count} gelöst.</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Deine Fehler</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>You moved {card:the}.</source>
        <translation>Du hast {card:akk} gespielt.</translation>
    </message>
    <message>
        <source>It cost {share} of a win.</source>
        <translation>Das hat {share} Gewinnchance gekostet.</translation>
    </message>
    <message>
        <source>It comes back on {day}.</source>
        <translation>Die Stellung kommt am {day} wieder.</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>With this rule, a simulated player’s typical win took {after} moves, down from {before}, and it won no less often.</source>
        <translation>Mit dieser Regel brauchte ein simulierter Spieler für einen typischen Sieg {after} statt {before} Züge und gewann nicht seltener.</translation>
    </message>
    <message>
        <source>With this rule, a simulated player won {share} more games.</source>
        <translation>Mit dieser Regel gewann ein simulierter Spieler {share} mehr Partien.</translation>
    </message>
    <message>
        <source>Do not give up early</source>
        <translation>Nicht zu früh aufgeben</translation>
    </message>
    <message>
        <source>Play on until a whole pass through the stock changes nothing.</source>
        <translation>Spiele weiter, bis ein ganzer Talondurchgang nichts mehr ändert.</translation>
    </message>
    <message>
        <source>Every card that you move changes what the next pass offers. Look at a card that lies on face-down ones, and ask which stock cards would make a place for it.</source>
        <translation>Jede Karte, die du spielst, ändert, was der nächste Durchgang bietet. Sieh dir eine Karte an, die auf verdeckten liegt, und überlege, welche Talonkarten ihr einen Platz schaffen würden.</translation>
    </message>
    <message>
        <source>Split a run</source>
        <translation>Eine Folge teilen</translation>
    </message>
    <message>
        <source>Move part of a run, to send up the card under it.</source>
        <translation>Lege einen Teil einer Folge um, damit die Karte darunter nach oben kann.</translation>
    </message>
    <message>
        <source>A run need not move whole. Its lower part can go to the other card of the same rank and colour, and leave a card free for its foundation.</source>
        <translation>Eine Folge muss nicht zusammenbleiben. Ihr unterer Teil passt auch auf die zweite Karte, die denselben Wert hat und ebenfalls rot oder schwarz ist. So wird eine Karte für ihren Zielstapel frei.</translation>
    </message>
    <message>
        <source>Hold a card back</source>
        <translation>Eine Karte zurückhalten</translation>
    </message>
    <message>
        <source>Send a card up only when it is safe, or frees a face-down one.</source>
        <translation>Lege eine Karte nur nach oben, wenn sie sicher ist oder eine verdeckte freilegt.</translation>
    </message>
    <message>
        <source>A card in a column is a place for another. Aces and twos are always safe to send up; a higher card is safe once no lower one can need it.</source>
        <translation>Eine Karte in einer Spalte ist ein Platz für eine andere. Asse und Zweien können immer gefahrlos nach oben. Eine höhere Karte ist sicher, sobald keine niedrigere sie mehr brauchen kann.</translation>
    </message>
    <message>
        <source>Uncover first</source>
        <translation>Zuerst freilegen</translation>
    </message>
    <message>
        <source>Free a face-down card first, unless that spoils a better plan.</source>
        <translation>Lege zuerst eine verdeckte Karte frei, wenn das keinen besseren Plan verdirbt.</translation>
    </message>
    <message>
        <source>Games are lost to the cards that stay face down. A stock card comes round again, so it should seldom get the place that a card on a pile could have.</source>
        <translation>Partien scheitern an den Karten, die verdeckt bleiben. Eine Talonkarte kommt wieder. Gib ihr deshalb nur selten einen Platz, den eine Karte von einem Stapel bekommen könnte.</translation>
    </message>
    <message>
        <source>The deepest pile first</source>
        <translation>Den größten Stapel zuerst</translation>
    </message>
    <message>
        <source>Given the choice, uncover the pile with most face-down cards.</source>
        <translation>Wenn du die Wahl hast, lege den Stapel mit den meisten verdeckten Karten frei.</translation>
    </message>
    <message>
        <source>Two cards often want the same place, and only one gets it. The one that stays should hold as few cards down as it can. Choose another pile only for a gain that you can see.</source>
        <translation>Oft wollen zwei Karten auf denselben Platz, und nur eine bekommt ihn. Die andere sollte möglichst wenige Karten blockieren. Wähle einen anderen Stapel nur, wenn du einen Vorteil darin siehst.</translation>
    </message>
    <message>
        <source>A column for a king</source>
        <translation>Eine Spalte für den König</translation>
    </message>
    <message>
        <source>Empty a column only when a king is waiting for it.</source>
        <translation>Leere eine Spalte erst, wenn ein König darauf wartet.</translation>
    </message>
    <message>
        <source>An empty column is of no use without a king, and the cards that leave it take a place that another card may need. The move can wait.</source>
        <translation>Ohne König nützt eine leere Spalte nichts, und die umgelegten Karten belegen einen Platz, den eine andere vielleicht braucht. Der Zug kann warten.</translation>
    </message>
    <message>
        <source>Bring a card back</source>
        <translation>Eine Karte zurückholen</translation>
    </message>
    <message>
        <source>Take a card down from its foundation, to free a face-down one.</source>
        <translation>Hole eine Karte vom Zielstapel zurück, um eine verdeckte freizulegen.</translation>
    </message>
    <message>
        <source>The top card of a foundation is still in play. Back in a column, it can be the place that a card on a pile has been waiting for.</source>
        <translation>Die oberste Karte eines Zielstapels ist noch im Spiel. Zurück in einer Spalte kann sie genau der Platz sein, auf den eine Karte auf einem Stapel wartet.</translation>
    </message>
    <message>
        <source>Kings and twins</source>
        <translation>Könige und Zwillinge</translation>
    </message>
    <message>
        <source>Give a stock card the last place of its kind only if that helps a pile.</source>
        <translation>Gib einer Talonkarte den letzten passenden Platz nur, wenn das einem Stapel hilft.</translation>
    </message>
    <message>
        <source>Twins have the same rank and colour, and want the same places; all four kings want an empty column. The one that you cannot see may lie on face-down cards.</source>
        <translation>Zwillinge haben denselben Wert, sind beide rot oder beide schwarz und wollen auf dieselben Plätze. Alle vier Könige wollen in eine leere Spalte. Die Karte, die du nicht siehst, liegt vielleicht auf verdeckten Karten.</translation>
    </message>
    <message>
        <source>Leave it in the stock</source>
        <translation>Im Talon lassen</translation>
    </message>
    <message>
        <source>Leave a stock card that helps no pile and may be in the way.</source>
        <translation>Lass eine Talonkarte liegen, wenn sie keinem Stapel hilft und stören könnte.</translation>
    </message>
    <message>
        <source>In draw 1, every stock card is there when you need it. Once it is in a column, it covers a place that a hidden card may need. This rule is for draw 1 alone.</source>
        <translation>Bei „1 ziehen“ ist jede Talonkarte da, wenn du sie brauchst. Liegt sie erst in einer Spalte, belegt sie einen Platz, den eine verborgene Karte vielleicht braucht. Diese Regel gilt nur für „1 ziehen“.</translation>
    </message>
    <message>
        <source>The order of the stock</source>
        <translation>Die Reihenfolge im Talon</translation>
    </message>
    <message>
        <source>Look through the stock first, and keep playable cards within reach.</source>
        <translation>Sieh erst den Talon durch und achte darauf, dass spielbare Karten erreichbar bleiben.</translation>
    </message>
    <message>
        <source>In draw 3, taking a card shifts all those after it. Point at the waste’s top card, and the strip shows which would go out of reach. If one of those could be played, leave the card, unless a pile needs it.</source>
        <translation>Nimmst du bei „3 ziehen“ eine Karte, verschieben sich alle folgenden. Zeige auf die oberste Karte der Ablage, und du siehst in der Talonübersicht, welche unerreichbar würden. Ist eine davon spielbar, lass die Karte liegen, es sei denn, ein Stapel braucht sie.</translation>
    </message>
    <message>
        <source>Save a pass</source>
        <translation>Einen Durchgang sparen</translation>
    </message>
    <message>
        <source>Play a stock card as it passes, if it is in no card’s way.</source>
        <translation>Spiele eine Talonkarte gleich, wenn sie keiner anderen im Weg ist.</translation>
    </message>
    <message>
        <source>A card that you draw past costs a whole round of the stock to fetch. Take it now, unless it takes a place that its twin may need, covers a card that will soon go up, or puts a needed card out of reach.</source>
        <translation>Lässt du eine Karte vorbeiziehen, kostet es einen ganzen Durchgang, sie zu holen. Nimm sie also gleich. Ausnahmen: Sie belegt einen Platz, den ihr Zwilling brauchen könnte, sie blockiert eine Karte, die bald nach oben soll, oder sie macht eine wichtige Karte unerreichbar.</translation>
    </message>
</context>
<context>
    <name>Loss</name>
    <message>
        <source>You turned up every card in the columns.</source>
        <translation>Du hast alle Karten in den Spalten aufgedeckt.</translation>
    </message>
    <message numerus="yes">
        <source>You turned up all but %Ln card(s).</source>
        <translation>
            <numerusform>Nur %Ln Karte ist verdeckt geblieben.</numerusform>
            <numerusform>Nur %Ln Karten sind verdeckt geblieben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got %Ln card(s) onto the foundations.</source>
        <translation>
            <numerusform>Du hast %Ln Karte auf die Zielstapel gebracht.</numerusform>
            <numerusform>Du hast %Ln Karten auf die Zielstapel gebracht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You turned up %Ln face-down card(s).</source>
        <translation>
            <numerusform>Du hast %Ln Karte aufgedeckt.</numerusform>
            <numerusform>Du hast %Ln Karten aufgedeckt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Zug</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Coach</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Draw from the stock.</source>
        <translation>Ziehe vom Talon.</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <translation>Drehe die Ablage um.</translation>
    </message>
    <message>
        <source>Turn the top card of column {column}.</source>
        <translation>Decke die Karte in Spalte {column} auf.</translation>
    </message>
    <message>
        <source>Move {card:the} to its foundation.</source>
        <translation>Lege {card:akk} auf den Zielstapel.</translation>
    </message>
    <message>
        <source>Move {card:the} onto {target:the}.</source>
        <translation>Lege {card:akk} auf {target:akk}.</translation>
    </message>
    <message>
        <source>Move {card:the} to column {column}.</source>
        <translation>Lege {card:akk} in Spalte {column}.</translation>
    </message>
    <message>
        <source>The waste is turned over.</source>
        <translation>Ablage umgedreht.</translation>
    </message>
    <message>
        <source>Drew {card:the}.</source>
        <translation>{card:Name} gezogen.</translation>
    </message>
    <message>
        <source>Turned up {card:the} in column {column}.</source>
        <translation>{card:Name} in Spalte {column} aufgedeckt.</translation>
    </message>
    <message>
        <source>{card:Name} to its foundation.</source>
        <translation>{card:Name} auf den Zielstapel.</translation>
    </message>
    <message>
        <source>{card:Name} to column {column}.</source>
        <translation>{card:Name} in Spalte {column}.</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Turn it</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Turn over</source>
        <translation>Umdrehen</translation>
    </message>
    <message>
        <source>Draw and play</source>
        <translation>Ziehen und legen</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Cannot save just now ({reason}). Play on: saving catches up once it can.</source>
        <translation>Speichern geht gerade nicht ({reason}). Spiele ruhig weiter: Kapall holt es nach, sobald es geht.</translation>
    </message>
    <message>
        <source>Your saved games are from a newer Kapall and are left untouched, so nothing that you play now is saved.</source>
        <translation>Deine gespeicherten Partien stammen aus einer neueren Version von Kapall und bleiben unverändert. Was du jetzt spielst, wird deshalb nicht gespeichert.</translation>
    </message>
    <message>
        <source>Your saved games could not be upgraded ({reason}) and are left untouched, so nothing that you play now is saved.</source>
        <translation>Deine gespeicherten Partien ließen sich nicht auf diese Version umstellen ({reason}) und bleiben unverändert. Was du jetzt spielst, wird deshalb nicht gespeichert.</translation>
    </message>
    <message numerus="yes">
        <source>Another file had taken the place of your saved games. Kapall has joined in %Ln game(s) from its backup, so you have the games of both.</source>
        <translation>
            <numerusform>Eine andere Datei hatte deine gespeicherten Partien ersetzt. Kapall hat %Ln Partie aus der Sicherung ergänzt, du hast also die Partien aus beiden.</numerusform>
            <numerusform>Eine andere Datei hatte deine gespeicherten Partien ersetzt. Kapall hat %Ln Partien aus der Sicherung ergänzt, du hast also die Partien aus beiden.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have gone back to a backup. What you had before is kept as {name}.</source>
        <translation>Du bist zu einer Sicherung zurückgekehrt. Der vorige Stand bleibt als {name} erhalten.</translation>
    </message>
    <message>
        <source>The file of saved games was missing.</source>
        <translation>Die Datei mit den gespeicherten Partien fehlte.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged, and is kept as {name}.</source>
        <translation>Die Datei mit den gespeicherten Partien war beschädigt und bleibt als {name} erhalten.</translation>
    </message>
    <message>
        <source>This game goes on from its last readable move.</source>
        <translation>Diese Partie geht beim letzten lesbaren Zug weiter.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could be read from it.</source>
        <translation>
            <numerusform>%Ln Partie ließ sich daraus lesen.</numerusform>
            <numerusform>%Ln Partien ließen sich daraus lesen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) came back from the backup of {day}.</source>
        <translation>
            <numerusform>%Ln Partie wurde aus der Sicherung vom {day} wiederhergestellt.</numerusform>
            <numerusform>%Ln Partien wurden aus der Sicherung vom {day} wiederhergestellt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>Something went wrong ({summary}), but your game is safe. See {log}.</source>
        <translation>Etwas ist schiefgegangen ({summary}), aber deiner Partie ist nichts passiert. Mehr dazu in {log}.</translation>
    </message>
    <message>
        <source>When should the change begin?</source>
        <translation>Ab wann soll die Änderung gelten?</translation>
    </message>
    <message>
        <source>Now, with a new game</source>
        <translation>Jetzt, mit neuem Spiel</translation>
    </message>
    <message>
        <source>With the next game</source>
        <translation>Ab dem nächsten Spiel</translation>
    </message>
    <message>
        <source>New to Klondike? A first lesson takes a few minutes.</source>
        <translation>Neu bei Klondike? Die erste Lektion dauert nur ein paar Minuten.</translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation>Zur Lektion</translation>
    </message>
    <message>
        <source>Import my records…</source>
        <translation>Spieldaten importieren…</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>Zurück zur Partie</translation>
    </message>
    <message>
        <source>Your last game was not finished.</source>
        <translation>Deine letzte Partie war noch nicht zu Ende.</translation>
    </message>
    <message>
        <source>Every card is face up, and the rest can play itself.</source>
        <translation>Alle Karten liegen offen, der Rest geht von selbst.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>The clock waits for you.</source>
        <translation>Die Uhr wartet auf dich.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>There is still a way on, with the cards that you have seen.</source>
        <translation>Mit den Karten, die du gesehen hast, geht es noch weiter.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>Never tell me</source>
        <translation>Nicht mehr melden</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Zurückspulen</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Shall Kapall turn face-down cards for you?</source>
        <translation>Soll Kapall verdeckte Karten für dich aufdecken?</translation>
    </message>
    <message>
        <source>Shall Kapall send cards up for you, once no other card can need them?</source>
        <translation>Soll Kapall Karten für dich nach oben legen, sobald keine andere sie mehr brauchen kann?</translation>
    </message>
    <message>
        <source>Yes, please</source>
        <translation>Ja, gern</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nein, danke</translation>
    </message>
</context>
<context>
    <name>Open</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>&amp;Number, text or file</source>
        <translation>&amp;Nummer, Text, Datei</translation>
    </message>
    <message>
        <source>&amp;Set up a position</source>
        <translation>Stellung &amp;aufbauen</translation>
    </message>
    <message>
        <source>A deal number, a game or a position</source>
        <translation>Eine Spielnummer, eine Partie oder eine Stellung</translation>
    </message>
    <message>
        <source>Choose a &amp;file…</source>
        <translation>Datei &amp;wählen…</translation>
    </message>
    <message>
        <source>Type a deal number, or paste a game, a board or another solver’s position. In a board, ? is a card that you do not know.</source>
        <translation>Gib eine Spielnummer ein oder füge eine Partie oder Stellung ein, auch aus anderen Lösern. ? steht für eine unbekannte Karte.</translation>
    </message>
    <message>
        <source>The present pass</source>
        <translation>Aktueller Durchgang</translation>
    </message>
    <message>
        <source>There is nothing to open yet.</source>
        <translation>Es gibt noch nichts zu öffnen.</translation>
    </message>
    <message>
        <source>The position is ready to open.</source>
        <translation>Du kannst die Stellung jetzt öffnen.</translation>
    </message>
</context>
<context>
    <name>Peeking</name>
    <message>
        <source>Look at the hidden cards?</source>
        <translation>Verborgene Karten ansehen?</translation>
    </message>
    <message>
        <source>This looks at the hidden cards.</source>
        <translation>Dazu sieht Kapall die verborgenen Karten an.</translation>
    </message>
    <message>
        <source>Look at these moves?</source>
        <translation>Diese Züge ansehen?</translation>
    </message>
    <message>
        <source>These are moves in the deal that you are playing.</source>
        <translation>Diese Züge gehören zu dem Spiel, das du gerade spielst.</translation>
    </message>
    <message>
        <source>You can still win the game, but it will count as assisted and set no record, and so will any later attempt at this deal.</source>
        <translation>Du kannst die Partie noch gewinnen, aber nur „mit Hilfe“ und ohne Rekord. Das gilt auch für jeden späteren Versuch bei diesem Spiel.</translation>
    </message>
    <message>
        <source>Hint is always free: it sees only what you see.</source>
        <translation>Ein Tipp kostet nie etwas: Er nutzt nur, was du auch siehst.</translation>
    </message>
    <message>
        <source>&amp;Look</source>
        <translation>&amp;Ansehen</translation>
    </message>
    <message>
        <source>&amp;Do not ask again</source>
        <translation>&amp;Nicht mehr fragen</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Or type: 7h</source>
        <translation>Oder tippe: 7h</translation>
    </message>
    <message>
        <source>Type a rank and a suit, such as 7h, 10s or qd.</source>
        <translation>Tippe Wert und Farbe (p, h, kr, ka), etwa 7h, 10p oder dka.</translation>
    </message>
    <message>
        <source>Which card came up in column {column}?</source>
        <translation>Welche Karte hast du in Spalte {column} aufgedeckt?</translation>
    </message>
    <message>
        <source>Which card did you draw?</source>
        <translation>Welche Karte hast du gezogen?</translation>
    </message>
    <message>
        <source>And which card lies on top?</source>
        <translation>Und welche Karte liegt obenauf?</translation>
    </message>
    <message>
        <source>Which card lies on that one?</source>
        <translation>Welche Karte liegt darauf?</translation>
    </message>
    <message>
        <source>Which of the cards that you drew lies lowest?</source>
        <translation>Welche der gezogenen Karten liegt ganz unten?</translation>
    </message>
    <message>
        <source>{card:Name} has been seen already. Which card is it?</source>
        <translation>{card:Nom} ist schon aufgetaucht. Welche Karte ist es?</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>A picture for the backs</source>
        <translation>Ein Bild für die Rückseiten</translation>
    </message>
    <message>
        <source>A picture for the table</source>
        <translation>Ein Bild für den Tisch</translation>
    </message>
    <message>
        <source>Cannot read {name}: {cause}.</source>
        <translation>{name} lässt sich nicht lesen: {cause}.</translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png *.webp)</source>
        <translation>Bilder (*.jpg *.jpeg *.png *.webp)</translation>
    </message>
    <message>
        <source>{name} is not a JPEG, PNG or WebP picture.</source>
        <translation>{name} ist kein JPEG-, PNG- oder WebP-Bild.</translation>
    </message>
    <message>
        <source>{name} is cut short or damaged.</source>
        <translation>{name} ist unvollständig oder beschädigt.</translation>
    </message>
    <message>
        <source>{name} is past the limit of {size} MB or {pixels} megapixels.</source>
        <translation>{name} ist zu groß: Erlaubt sind {size}&#xa0;MB und {pixels} Megapixel.</translation>
    </message>
    <message>
        <source>Drag the frame, or move it with the arrow keys.</source>
        <translation>Verschiebe den Rahmen mit der Maus oder den Pfeiltasten.</translation>
    </message>
    <message>
        <source>&amp;Zoom:</source>
        <translation>Zoo&amp;m:</translation>
    </message>
    <message>
        <source>Cannot remove the picture: {cause}.</source>
        <translation>Das Bild lässt sich nicht entfernen: {cause}.</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message>
        <source>Stock</source>
        <translation>Talon</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>{suit} foundation</source>
        <translation>Zielstapel {suit}</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Spalte {number}</translation>
    </message>
    <message>
        <source>Pass {number} of {limit}</source>
        <translation>Durchgang {number}/{limit}</translation>
    </message>
</context>
<context>
    <name>Plan</name>
    <message numerus="yes">
        <source>and %n more step(s)</source>
        <translation>
            <numerusform>und %n weiterer Schritt</numerusform>
            <numerusform>und %n weitere Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>Step {letter}: {step}</source>
        <translation>Schritt {letter}: {step}</translation>
    </message>
    <message numerus="yes">
        <source>%n more step(s) follow.</source>
        <translation>
            <numerusform>Es folgt %n weiterer Schritt.</numerusform>
            <numerusform>Es folgen %n weitere Schritte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw once for {card:the}.</source>
        <translation>Ziehe einmal, dann kommt {card:nom}.</translation>
    </message>
    <message>
        <source>Draw twice for {card:the}.</source>
        <translation>Ziehe zweimal, dann kommt {card:nom}.</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n time(s) for {card:the}.</source>
        <translation>
            <numerusform>Ziehe %n-mal, dann kommt {card:nom}.</numerusform>
            <numerusform>Ziehe %n-mal, dann kommt {card:nom}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move it to its foundation.</source>
        <translation>Lege die Karte auf den Zielstapel.</translation>
    </message>
    <message>
        <source>Move it onto {target:the}.</source>
        <translation>Lege die Karte auf {target:akk}.</translation>
    </message>
    <message>
        <source>Move it to column {column}.</source>
        <translation>Lege die Karte in Spalte {column}.</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>ziehen</translation>
    </message>
    <message>
        <source>draw twice</source>
        <translation>zweimal ziehen</translation>
    </message>
    <message numerus="yes">
        <source>draw %n time(s)</source>
        <translation>
            <numerusform>%n-mal ziehen</numerusform>
            <numerusform>%n-mal ziehen</numerusform>
        </translation>
    </message>
    <message>
        <source>turn a card in column {column}</source>
        <translation>in Spalte {column} aufdecken</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Puzzle, {difficulty}</source>
        <translation>Rätsel, {difficulty}</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>leicht</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>mittel</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>schwer</translation>
    </message>
</context>
<context>
    <name>Quiz</name>
    <message>
        <source>You made the move in red here. Can you find a better way?</source>
        <translation>Hier hast du den rot markierten Zug gemacht. Findest du einen besseren Weg?</translation>
    </message>
    <message>
        <source>Free a face-down card, and draw no more than you must.</source>
        <translation>Lege eine verdeckte Karte frei und ziehe nicht öfter als nötig.</translation>
    </message>
    <message>
        <source>Find the best way to free a face-down card.</source>
        <translation>Finde den besten Weg, eine verdeckte Karte freizulegen.</translation>
    </message>
    <message>
        <source>Try another.</source>
        <translation>Versuche einen anderen Zug.</translation>
    </message>
    <message>
        <source>The table shows the best that is left.</source>
        <translation>Der Tisch zeigt, was jetzt bestenfalls noch geht.</translation>
    </message>
    <message>
        <source>Nothing lost so far. Go on.</source>
        <translation>Bisher ist nichts verloren. Mach weiter.</translation>
    </message>
    <message>
        <source>A draw only puts it off. There is a card to move first.</source>
        <translation>Mit Ziehen schiebst du es nur auf. Spiele zuerst eine Karte.</translation>
    </message>
    <message>
        <source>That is the move that you made in the game.</source>
        <translation>Das ist der Zug, den du in der Partie gemacht hast.</translation>
    </message>
    <message>
        <source>Right! The coach plays it the same way.</source>
        <translation>Richtig! Der Coach spielt es genauso.</translation>
    </message>
    <message>
        <source>Right! That is about as good as the coach’s way.</source>
        <translation>Richtig! Das ist etwa so gut wie der Weg des Coachs.</translation>
    </message>
    <message numerus="yes">
        <source>Drawing past {card:the} would have cost %n more move(s).</source>
        <translation>
            <numerusform>{card:Akk} vorbeiziehen zu lassen, hätte %n Zug mehr gekostet.</numerusform>
            <numerusform>{card:Akk} vorbeiziehen zu lassen, hätte %n Züge mehr gekostet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your move in the game: {move}. {harm}</source>
        <translation>Dein Zug in der Partie: {move}. {harm}</translation>
    </message>
    <message>
        <source>The trap: {move}. {harm}</source>
        <translation>Die Falle: {move}. {harm}</translation>
    </message>
    <message numerus="yes">
        <source>That way takes %n more move(s).</source>
        <translation>
            <numerusform>So brauchst du %n Zug mehr.</numerusform>
            <numerusform>So brauchst du %n Züge mehr.</numerusform>
        </translation>
    </message>
    <message>
        <source>That move cut your chance from {before} to {after}.</source>
        <translation>Dieser Zug hat deine Chance von {before} auf {after} gesenkt.</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <translation>Z&amp;eig es mir</translation>
    </message>
    <message>
        <source>S&amp;kip</source>
        <translation>Ü&amp;berspringen</translation>
    </message>
    <message>
        <source>Position {number} of {count}</source>
        <translation>Stellung {number} von {count}</translation>
    </message>
    <message>
        <source>From one of your own games</source>
        <translation>Aus einer deiner Partien</translation>
    </message>
    <message>
        <source>You gave this game up, with a way on</source>
        <translation>Hier hast du aufgegeben, obwohl es noch einen Weg gab</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>The chance would fall to {odds}.</source>
        <translation>Die Chance würde auf {odds} sinken.</translation>
    </message>
    <message>
        <source>The plan ends by turning a card in column {column}.</source>
        <translation>Am Ende des Plans deckst du in Spalte {column} eine Karte auf.</translation>
    </message>
    <message>
        <source>The plan wins the game.</source>
        <translation>Der Plan führt zum Sieg.</translation>
    </message>
    <message numerus="yes">
        <source>The plan sends %n more card(s) up, and ends there.</source>
        <translation>
            <numerusform>Der Plan bringt noch %n Karte nach oben und endet dann.</numerusform>
            <numerusform>Der Plan bringt noch %n Karten nach oben und endet dann.</numerusform>
        </translation>
    </message>
    <message>
        <source>That frees a face-down card in column {column}.</source>
        <translation>Das legt in Spalte {column} eine verdeckte Karte frei.</translation>
    </message>
    <message>
        <source>That empties a column for {0:the}.</source>
        <translation>So wird eine Spalte für {0:akk} frei.</translation>
    </message>
    <message>
        <source>That makes a place for {0:the}.</source>
        <translation>Das schafft einen Platz für {0:akk}.</translation>
    </message>
    <message>
        <source>That lets {0:the} move, which frees {1:the}.</source>
        <translation>Dann kannst du {0:akk} umlegen, und {1:nom} wird frei.</translation>
    </message>
    <message>
        <source>That frees {0:the} for its foundation.</source>
        <translation>So wird {0:nom} für den Zielstapel frei.</translation>
    </message>
    <message>
        <source>That opens the way up for {0:the}.</source>
        <translation>Das macht für {0:akk} den Weg nach oben frei.</translation>
    </message>
    <message>
        <source>That lets you bring {0:the} back down.</source>
        <translation>Dann kannst du {0:akk} zurückholen.</translation>
    </message>
    <message>
        <source>That frees {0:the}, which lies under it.</source>
        <translation>So wird darunter {0:nom} frei.</translation>
    </message>
    <message>
        <source>That brings {0:the} within reach.</source>
        <translation>So wird {0:nom} erreichbar.</translation>
    </message>
    <message>
        <source>That empties column {column}.</source>
        <translation>So wird Spalte {column} frei.</translation>
    </message>
    <message>
        <source>No card needs it to build on.</source>
        <translation>Die Karte wird nicht zum Anlegen gebraucht.</translation>
    </message>
    <message>
        <source>This is the last pass, and a draw would cover it.</source>
        <translation>Das ist der letzte Durchgang, und Weiterziehen würde die Karte blockieren.</translation>
    </message>
    <message>
        <source>Taking it as it passes can save a round of the stock.</source>
        <translation>Die Karte gleich zu nehmen, kann einen Durchgang sparen.</translation>
    </message>
    <message>
        <source>Seeing it costs nothing.</source>
        <translation>Das kostet nichts.</translation>
    </message>
    <message>
        <source>Go for {0:the}.</source>
        <translation>Hol dir {0:akk}.</translation>
    </message>
    <message numerus="yes">
        <source>No single move frees a card, and %n card(s) of the stock are unseen.</source>
        <translation>
            <numerusform>Kein einzelner Zug legt eine Karte frei, und %n Talonkarte hast du noch nicht gesehen.</numerusform>
            <numerusform>Kein einzelner Zug legt eine Karte frei, und %n Talonkarten hast du noch nicht gesehen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look before you play: %n card(s) of the stock are unseen.</source>
        <translation>
            <numerusform>Erst schauen, dann spielen: %n Talonkarte hast du noch nicht gesehen.</numerusform>
            <numerusform>Erst schauen, dann spielen: %n Talonkarten hast du noch nicht gesehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Taking {0:the} now would put {1:the} out of reach.</source>
        <translation>Nimmst du jetzt {0:akk}, wird {1:nom} unerreichbar.</translation>
    </message>
    <message>
        <source>Playing {0:the} would take the only place for {1:the}.</source>
        <translation>Spielst du {0:akk}, ist der einzige Platz für {1:akk} belegt.</translation>
    </message>
    <message>
        <source>Moving {0:the} first would leave no place for {1:the}.</source>
        <translation>Spielst du zuerst {0:akk}, bleibt kein Platz für {1:akk}.</translation>
    </message>
    <message>
        <source>Moving {0:the} first would cover {1:the}, which is to go up.</source>
        <translation>Spielst du zuerst {0:akk}, ist {1:nom} blockiert, und diese Karte soll nach oben.</translation>
    </message>
    <message>
        <source>Moving {0:the} now would take the only place for {1:the}, which may come from the stock.</source>
        <translation>Spielst du jetzt {0:akk}, ist der einzige Platz für {1:akk} belegt. Diese Karte könnte noch aus dem Talon kommen.</translation>
    </message>
    <message>
        <source>Moving {0:the} first would lower the chance to {odds}.</source>
        <translation>Spielst du zuerst {0:akk}, sinkt die Chance auf {odds}.</translation>
    </message>
    <message>
        <source>The card under {0:the} can only be {1:the}, so it can wait.</source>
        <translation>Unter {0:dat} kann nur {1:nom} liegen, das kann also warten.</translation>
    </message>
    <message>
        <source>The coach rates moving {0:the} first a little lower.</source>
        <translation>Zuerst {0:akk} zu spielen, hält der Coach für etwas schwächer.</translation>
    </message>
    <message>
        <source>You can still move {0:the} afterwards.</source>
        <translation>Du kannst {0:akk} auch danach noch spielen.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Only a king can start an empty column.</source>
        <translation>In eine leere Spalte darf nur ein König.</translation>
    </message>
    <message>
        <source>A card goes on the next higher one.</source>
        <translation>Eine Karte kommt auf die nächsthöhere.</translation>
    </message>
    <message>
        <source>Red goes on black, and black on red.</source>
        <translation>Rot kommt auf Schwarz und Schwarz auf Rot.</translation>
    </message>
    <message>
        <source>Turn the face-down card first.</source>
        <translation>Decke zuerst die verdeckte Karte auf.</translation>
    </message>
    <message>
        <source>A foundation starts with its ace.</source>
        <translation>Ein Zielstapel beginnt mit dem Ass.</translation>
    </message>
    <message>
        <source>A foundation takes its suit in order.</source>
        <translation>Ein Zielstapel wird in einer Farbe der Reihe nach aufgebaut.</translation>
    </message>
    <message>
        <source>The cards on it must move first.</source>
        <translation>Erst müssen die Karten darauf weg.</translation>
    </message>
    <message>
        <source>No card goes back to the stock or the waste.</source>
        <translation>Keine Karte darf zurück in den Talon oder die Ablage.</translation>
    </message>
    <message>
        <source>That card has no place just now.</source>
        <translation>Diese Karte passt gerade nirgends.</translation>
    </message>
    <message>
        <source>There is no card to take there.</source>
        <translation>Dort liegt keine Karte, die du nehmen kannst.</translation>
    </message>
    <message>
        <source>That was the last pass through the stock.</source>
        <translation>Das war der letzte Durchgang.</translation>
    </message>
    <message>
        <source>The stock is used up.</source>
        <translation>Der Talon ist aufgebraucht.</translation>
    </message>
    <message>
        <source>That is allowed, but try the marked move.</source>
        <translation>Das ist erlaubt, aber probiere den markierten Zug.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>{card} up</source>
        <translation>{card} nach oben</translation>
    </message>
    <message>
        <source>{card} on {target}</source>
        <translation>{card} auf {target}</translation>
    </message>
    <message>
        <source>{card} to column {column}</source>
        <translation>{card} in Spalte {column}</translation>
    </message>
    <message>
        <source>Par is the shortest win that Kapall can find for this deal.</source>
        <translation>Par ist der kürzeste Weg zum Sieg, den Kapall für dieses Spiel findet.</translation>
    </message>
    <message>
        <source>Accuracy {share}</source>
        <translation>Genauigkeit {share}</translation>
    </message>
    <message>
        <source>To the deal</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Voriger Zug</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>&amp;Back to the review</source>
        <translation>Zur &amp;Analyse</translation>
    </message>
    <message>
        <source>&amp;Try from here</source>
        <translation>Ab hier &amp;probieren</translation>
    </message>
    <message>
        <source>&amp;Solution</source>
        <translation>&amp;Lösung</translation>
    </message>
    <message>
        <source>&amp;Your game</source>
        <translation>&amp;Deine Partie</translation>
    </message>
    <message>
        <source>H&amp;ide the cards again</source>
        <translation>Karten wieder &amp;verbergen</translation>
    </message>
    <message>
        <source>Look at the h&amp;idden cards</source>
        <translation>&amp;Verborgene Karten zeigen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>The coach sees only the cards that a player sees. Par is the shortest win that Kapall can find with every card in sight.</source>
        <translation>Der Coach sieht nur die Karten, die auch du siehst. Par ist der kürzeste Weg zum Sieg, den Kapall findet, wenn es alle Karten kennt.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>Der Coach</translation>
    </message>
    <message>
        <source>The coach does not win this deal.</source>
        <translation>Der Coach gewinnt dieses Spiel nicht.</translation>
    </message>
    <message numerus="yes">
        <source>Detours cost %Ln move(s).</source>
        <translation>
            <numerusform>Umwege haben %Ln Zug gekostet.</numerusform>
            <numerusform>Umwege haben %Ln Züge gekostet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kapall finds no detour.</source>
        <translation>Kapall findet keinen Umweg.</translation>
    </message>
    <message numerus="yes">
        <source>Undoing cost %Ln move(s).</source>
        <translation>
            <numerusform>Das Zurücknehmen hat %Ln Zug gekostet.</numerusform>
            <numerusform>Das Zurücknehmen hat %Ln Züge gekostet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A detour: it cost %Ln move(s).</source>
        <translation>
            <numerusform>Ein Umweg: Er hat %Ln Zug gekostet.</numerusform>
            <numerusform>Ein Umweg: Er hat %Ln Züge gekostet.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach would have made that move too.</source>
        <translation>Diesen Zug hätte auch der Coach gemacht.</translation>
    </message>
    <message numerus="yes">
        <source>Just before this, undoing cost %Ln move(s).</source>
        <translation>
            <numerusform>Kurz davor hat das Zurücknehmen %Ln Zug gekostet.</numerusform>
            <numerusform>Kurz davor hat das Zurücknehmen %Ln Züge gekostet.</numerusform>
        </translation>
    </message>
    <message>
        <source>The same cards could be played with fewer draws.</source>
        <translation>Für dieselben Karten hättest du nicht so oft ziehen müssen.</translation>
    </message>
    <message>
        <source>There was a shorter way from here.</source>
        <translation>Von hier aus gab es einen kürzeren Weg.</translation>
    </message>
    <message>
        <source>{card:The} was moved again at move {move}.</source>
        <translation>{card:Nom} wurde in Zug {move} noch einmal umgelegt.</translation>
    </message>
    <message>
        <source>{card:The} could have been played, but waited until move {move}.</source>
        <translation>{card:Nom} war schon spielbar, blieb aber bis Zug {move} liegen.</translation>
    </message>
    <message numerus="yes">
        <source>This way reaches the position after move {move} in %Ln move(s) instead of {played}.</source>
        <translation>
            <numerusform>So erreichst du die Stellung nach Zug {move} in %Ln Zug statt in {played}.</numerusform>
            <numerusform>So erreichst du die Stellung nach Zug {move} in %Ln Zügen statt in {played}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These steps, and then the game’s own, reach the position after move {move} in %Ln move(s) instead of {played}.</source>
        <translation>
            <numerusform>Mit diesen Schritten und danach deinen eigenen erreichst du die Stellung nach Zug {move} in %Ln Zug statt in {played}.</numerusform>
            <numerusform>Mit diesen Schritten und danach deinen eigenen erreichst du die Stellung nach Zug {move} in %Ln Zügen statt in {played}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>+%Ln move(s)</source>
        <translation>
            <numerusform>+%Ln Zug</numerusform>
            <numerusform>+%Ln Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Key moments</source>
        <translation>Schlüsselmomente</translation>
    </message>
    <message>
        <source>Chance of winning, from the cards seen</source>
        <translation>Gewinnchance anhand der gesehenen Karten</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Gewinnchance</translation>
    </message>
    <message>
        <source>The solver’s win</source>
        <translation>Der Weg des Lösers</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Besser</translation>
    </message>
    <message>
        <source>Shorter way</source>
        <translation>Kürzerer Weg</translation>
    </message>
    <message>
        <source>As played</source>
        <translation>Wie gespielt</translation>
    </message>
    <message>
        <source>This is how it can be won, from move {move} on.</source>
        <translation>So lässt sich die Partie ab Zug {move} gewinnen.</translation>
    </message>
    <message>
        <source>Looking through the game…</source>
        <translation>Die Partie wird ausgewertet…</translation>
    </message>
    <message>
        <source>A win, though move {move} put it at risk.</source>
        <translation>Gewonnen, auch wenn Zug {move} den Sieg gefährdet hat.</translation>
    </message>
    <message>
        <source>You gave up with a {odds} chance still to win.</source>
        <translation>Du hast bei {odds} Gewinnchance aufgegeben.</translation>
    </message>
    <message>
        <source>Move {move} cost you most.</source>
        <translation>Zug {move} hat dich am meisten gekostet.</translation>
    </message>
    <message>
        <source>A win, and the coach finds no clear mistake in it.</source>
        <translation>Gewonnen, und der Coach findet keinen klaren Fehler.</translation>
    </message>
    <message>
        <source>A win, and the coach finds no mistake in it.</source>
        <translation>Gewonnen, und der Coach findet keinen Fehler.</translation>
    </message>
    <message>
        <source>No move has been made.</source>
        <translation>Es wurde noch kein Zug gemacht.</translation>
    </message>
    <message>
        <source>The coach finds no clear mistake in these moves.</source>
        <translation>Der Coach findet in diesen Zügen keinen klaren Fehler.</translation>
    </message>
    <message>
        <source>Some hidden cards are unknown, so Kapall cannot say if this could be won.</source>
        <translation>Einige verborgene Karten sind unbekannt. Kapall kann daher nicht sagen, ob ein Sieg möglich war.</translation>
    </message>
    <message>
        <source>As the hidden cards lay, this deal could not be won.</source>
        <translation>So wie die verborgenen Karten lagen, war dieses Spiel nicht zu gewinnen.</translation>
    </message>
    <message>
        <source>As the hidden cards lay, there was no win after move {move}. The coach, which cannot see them, would have made that move too.</source>
        <translation>So wie die verborgenen Karten lagen, war nach Zug {move} kein Sieg mehr möglich. Der Coach, der sie nicht sieht, hätte diesen Zug auch gemacht.</translation>
    </message>
    <message>
        <source>As the hidden cards lay, there was no win after move {move}.</source>
        <translation>So wie die verborgenen Karten lagen, war nach Zug {move} kein Sieg mehr möglich.</translation>
    </message>
    <message>
        <source>As the hidden cards lie, this game can still be won.</source>
        <translation>So wie die verborgenen Karten liegen, ist diese Partie noch zu gewinnen.</translation>
    </message>
    <message>
        <source>The solver could not settle whether or where this was lost.</source>
        <translation>Der Löser konnte nicht klären, ob und wo die Partie verloren ging.</translation>
    </message>
    <message>
        <source>You played it well, but were unlucky to turn up {card:the}.</source>
        <translation>Du hast gut gespielt, hattest aber das Pech, {card:akk} aufzudecken.</translation>
    </message>
    <message>
        <source>You played it well, but the stock was against you.</source>
        <translation>Du hast gut gespielt, aber der Talon war gegen dich.</translation>
    </message>
    <message>
        <source>{praise} As for your move in the game: {harm}</source>
        <translation>{praise} Zu deinem Zug in der Partie: {harm}</translation>
    </message>
    <message>
        <source>You won it this time. It was only a try, so nothing is counted.</source>
        <translation>Diesmal hast du gewonnen. Es war nur zur Probe und zählt deshalb nicht.</translation>
    </message>
    <message>
        <source>Play on as you like: nothing here is stored or counted.</source>
        <translation>Spiele weiter, wie du magst: Hier wird nichts gespeichert oder gezählt.</translation>
    </message>
    <message>
        <source>The deal.</source>
        <translation>Die Ausgangsstellung.</translation>
    </message>
    <message>
        <source>The game is won.</source>
        <translation>Die Partie ist gewonnen.</translation>
    </message>
    <message>
        <source>The solver’s win starts here.</source>
        <translation>Hier beginnt der Weg des Lösers zum Sieg.</translation>
    </message>
    <message>
        <source>{card:Name} onto {target:the}.</source>
        <translation>{card:Name} auf {target:name}.</translation>
    </message>
    <message>
        <source>You gave up here, with a {before} chance still to win.</source>
        <translation>Hier hast du bei {before} Gewinnchance aufgegeben.</translation>
    </message>
    <message>
        <source>Can you find the way on?</source>
        <translation>Findest du heraus, wie es weitergeht?</translation>
    </message>
    <message>
        <source>A mistake: it cut your chance from {before} to {after}.</source>
        <translation>Ein Fehler: Deine Chance sank von {before} auf {after}.</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>Findest du einen besseren Zug?</translation>
    </message>
    <message>
        <source>A doubtful move.</source>
        <translation>Ein fragwürdiger Zug.</translation>
    </message>
    <message>
        <source>Doubtful: it cut your chance from {before} to about {after}.</source>
        <translation>Fragwürdig: Deine Chance sank von {before} auf etwa {after}.</translation>
    </message>
    <message>
        <source>Better: {advice}</source>
        <translation>Besser: {advice}</translation>
    </message>
    <message>
        <source>You took back a move here, “{played}”, that would have cost {share} of a win. “{better}” was better.</source>
        <translation>Hier hast du den Zug „{played}“ zurückgenommen, der {share} Gewinnchance gekostet hätte. Besser war „{better}“.</translation>
    </message>
    <message>
        <source>Good luck: your chance rose from {before} to {after}.</source>
        <translation>Glück: Deine Chance stieg von {before} auf {after}.</translation>
    </message>
    <message>
        <source>Bad luck: your chance fell from {before} to {after}.</source>
        <translation>Pech: Deine Chance sank von {before} auf {after}.</translation>
    </message>
    <message>
        <source>Good luck in the stock: your chance rose from {before} to {after}.</source>
        <translation>Glück mit dem Talon: Deine Chance stieg von {before} auf {after}.</translation>
    </message>
    <message>
        <source>Bad luck in the stock: your chance fell from {before} to {after}.</source>
        <translation>Pech mit dem Talon: Deine Chance sank von {before} auf {after}.</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>Turn the waste</source>
        <translation>Ablage umdrehen</translation>
    </message>
    <message>
        <source>Draw {card}</source>
        <translation>{card} ziehen</translation>
    </message>
    <message>
        <source>Turn {card}</source>
        <translation>{card} aufdecken</translation>
    </message>
    <message>
        <source>Second try</source>
        <translation>2. Versuch</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Fragwürdig</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Glück</translation>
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
        <translation>{draw}&#xa0;ziehen</translation>
    </message>
    <message numerus="yes">
        <source>Draw {draw}, %n pass(es)</source>
        <translation>
            <numerusform>{draw}&#xa0;ziehen, %n Durchgang</numerusform>
            <numerusform>{draw}&#xa0;ziehen, %n Durchgänge</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SetUp</name>
    <message>
        <source>One card fewer face down</source>
        <translation>Eine verdeckte Karte weniger</translation>
    </message>
    <message>
        <source>One card more face down</source>
        <translation>Eine verdeckte Karte mehr</translation>
    </message>
    <message>
        <source>The card to change or remove</source>
        <translation>Die Karte, die du ändern oder entfernen möchtest</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>Änd&amp;ern</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>Ent&amp;fernen</translation>
    </message>
    <message>
        <source>From the &amp;table</source>
        <translation>Vom &amp;Tisch</translation>
    </message>
    <message>
        <source>Edit the position that you are playing</source>
        <translation>Die Stellung bearbeiten, die du gerade spielst</translation>
    </message>
    <message>
        <source>Start &amp;afresh</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>Point at a card or type it. Choose another pile on the table, or with ← and →; − and + change its face-down cards. To mend a card, choose it on the table, or with ↑ and ↓.</source>
        <translation>Wähle eine Karte oder tippe sie ein. Den Stapel wechselst du auf dem Tisch oder mit ← und →. Mit − und + änderst du die Zahl seiner verdeckten Karten. Zum Korrigieren wählst du eine Karte auf dem Tisch oder mit ↑ und ↓.</translation>
    </message>
    <message>
        <source>Column {column}: {card:name} does not go on {under:the}.</source>
        <translation>Spalte {column}: {card:Nom} passt nicht auf {under:akk}.</translation>
    </message>
    <message>
        <source>Columns still without a face-up card: {columns}.</source>
        <translation>Spalten, denen noch eine offene Karte fehlt: {columns}.</translation>
    </message>
    <message>
        <source>That leaves {count} cards for the stock and the waste, which hold at most 24. Some are missing from the columns or the foundations.</source>
        <translation>So bleiben {count} Karten für Talon und Ablage, die höchstens 24 fassen. In den Spalten oder auf den Zielstapeln fehlen noch welche.</translation>
    </message>
    <message>
        <source>Removed: {card:name}.</source>
        <translation>Entfernt: {card:name}.</translation>
    </message>
    <message>
        <source>{card:Name}: which card should it be?</source>
        <translation>{card:Name}: Welche Karte soll es sein?</translation>
    </message>
    <message>
        <source>Foundations: name the top card of each.</source>
        <translation>Zielstapel: Nenne jeweils die oberste Karte.</translation>
    </message>
    <message>
        <source>Waste: name its cards from the bottom up.</source>
        <translation>Ablage: Nenne die Karten von unten nach oben.</translation>
    </message>
    <message>
        <source>Stock: name the cards that you know, in drawing order.</source>
        <translation>Talon: Nenne der Reihe nach die Karten, die du kennst.</translation>
    </message>
    <message>
        <source>Column {column}: is there a card that covers {card:the}?</source>
        <translation>Spalte {column}: Liegt eine Karte auf {card:dat}?</translation>
    </message>
    <message>
        <source>Column {column}: which is its first face-up card?</source>
        <translation>Spalte {column}: Welche ist die erste offene Karte?</translation>
    </message>
    <message>
        <source>{card:Name} has been placed already.</source>
        <translation>{card:Nom} ist schon vergeben.</translation>
    </message>
    <message>
        <source>{card:Name} is one too many: take a face-down card away first.</source>
        <translation>{card:Nom} ist eine Karte zu viel: Nimm erst eine verdeckte weg.</translation>
    </message>
    <message>
        <source>{card:Name} cannot be there, since a lower one lies elsewhere.</source>
        <translation>{card:Nom} kann dort nicht liegen, weil eine niedrigere Karte woanders liegt.</translation>
    </message>
    <message>
        <source>{card:Name} does not go on this column’s last card.</source>
        <translation>{card:Nom} passt nicht auf die letzte Karte dieser Spalte.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>The settings file has a mistake in line {line}, and is not used.</source>
        <translation>Die Einstellungsdatei hat in Zeile {line} einen Fehler und wird nicht verwendet.</translation>
    </message>
    <message>
        <source>The settings file is past the limit of {size} KB, and is not used.</source>
        <translation>Die Einstellungsdatei ist größer als die erlaubten {size}&#xa0;KB und wird nicht verwendet.</translation>
    </message>
    <message>
        <source>The settings file holds no settings.</source>
        <translation>Die Einstellungsdatei enthält keine Einstellungen.</translation>
    </message>
    <message>
        <source>Kapall does not understand what the settings file gives for {keys}.</source>
        <translation>Kapall versteht nicht, was in der Einstellungsdatei bei {keys} steht.</translation>
    </message>
    <message>
        <source>The file is kept as {path}.</source>
        <translation>Die Datei bleibt als {path} erhalten.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>&amp;Passes:</source>
        <translation>&amp;Durchgänge:</translation>
    </message>
    <message>
        <source>Remove this picture</source>
        <translation>Dieses Bild entfernen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>S&amp;piel</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Aussehen</translation>
    </message>
    <message>
        <source>&amp;Draw:</source>
        <translation>Var&amp;iante:</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Standard, timed</source>
        <translation>Standard, auf Zeit</translation>
    </message>
    <message>
        <source>Vegas</source>
        <translation>Vegas</translation>
    </message>
    <message>
        <source>&amp;Scoring:</source>
        <translation>&amp;Wertung:</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>Lösbar</translation>
    </message>
    <message>
        <source>Winnable, easy</source>
        <translation>Lösbar, leicht</translation>
    </message>
    <message>
        <source>Winnable, medium</source>
        <translation>Lösbar, mittel</translation>
    </message>
    <message>
        <source>Winnable, hard</source>
        <translation>Lösbar, schwer</translation>
    </message>
    <message>
        <source>D&amp;eals:</source>
        <translation>Spi&amp;ele:</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie im System</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>Sp&amp;rache:</translation>
    </message>
    <message>
        <source>&amp;Turn face-down cards automatically</source>
        <translation>&amp;Verdeckte Karten automatisch aufdecken</translation>
    </message>
    <message>
        <source>Send safe cards &amp;up automatically</source>
        <translation>Sichere Karten auto&amp;matisch nach oben legen</translation>
    </message>
    <message>
        <source>One &amp;click plays a card to its best place</source>
        <translation>Ein &amp;Klick legt eine Karte an den besten Platz</translation>
    </message>
    <message>
        <source>Show the cloc&amp;k</source>
        <translation>&amp;Uhr anzeigen</translation>
    </message>
    <message>
        <source>Show the chance of &amp;winning</source>
        <translation>&amp;Gewinnchance anzeigen</translation>
    </message>
    <message>
        <source>Tell me when I overlook a wa&amp;y on</source>
        <translation>Melden, wenn ich einen Weg ü&amp;bersehe</translation>
    </message>
    <message>
        <source>Sou&amp;nd</source>
        <translation>&amp;Ton</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>&amp;Back:</source>
        <translation>&amp;Rückseite:</translation>
    </message>
    <message>
        <source>F&amp;elt:</source>
        <translation>&amp;Filz:</translation>
    </message>
    <message>
        <source>&amp;Faces:</source>
        <translation>&amp;Kartenbild:</translation>
    </message>
    <message>
        <source>&amp;Window:</source>
        <translation>F&amp;enster:</translation>
    </message>
    <message>
        <source>&amp;Motion:</source>
        <translation>A&amp;nimation:</translation>
    </message>
    <message>
        <source>Four &amp;colours</source>
        <translation>&amp;Vierfarbig</translation>
    </message>
    <message>
        <source>Left-&amp;handed</source>
        <translation>Für &amp;Linkshänder</translation>
    </message>
    <message>
        <source>Your picture {number}</source>
        <translation>Dein Bild {number}</translation>
    </message>
    <message>
        <source>Removed pictures are deleted when you press OK.</source>
        <translation>Entfernte Bilder werden gelöscht, wenn du auf OK klickst.</translation>
    </message>
    <message>
        <source>Vegas has one pass in draw 1 and three in draw 3.</source>
        <translation>Vegas hat bei „1 ziehen“ einen Durchgang, bei „3 ziehen“ drei.</translation>
    </message>
    <message>
        <source>With limited passes, deals are random.</source>
        <translation>Bei begrenzten Durchgängen sind die Spiele zufällig.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Großdruck</translation>
    </message>
    <message>
        <source>Eight-petal rose</source>
        <translation>Achtblattrose</translation>
    </message>
    <message>
        <source>Knotwork</source>
        <translation>Flechtwerk</translation>
    </message>
    <message>
        <source>Northern lights</source>
        <translation>Nordlicht</translation>
    </message>
    <message>
        <source>Wool</source>
        <translation>Wolle</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Moos</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Ozean</translation>
    </message>
    <message>
        <source>Heather</source>
        <translation>Heide</translation>
    </message>
    <message>
        <source>Basalt</source>
        <translation>Basalt</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message>
        <source>Put back.</source>
        <translation>Zurückgelegt.</translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>{card:name}, face down</source>
        <translation>{card:name}, verdeckt</translation>
    </message>
    <message>
        <source>face-down card</source>
        <translation>verdeckte Karte</translation>
    </message>
    <message>
        <source>{card:name}, picked up</source>
        <translation>{card:name}, aufgenommen</translation>
    </message>
    <message>
        <source>run from {card:name}</source>
        <translation>Folge ab {card:name}</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) face down</source>
        <translation>
            <numerusform>%n Karte verdeckt</numerusform>
            <numerusform>%n Karten verdeckt</numerusform>
        </translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>no passes left</source>
        <translation>kein Durchgang mehr</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>Spieltisch</translation>
    </message>
    <message>
        <source>Undone: {move}</source>
        <translation>Zurückgenommen: {move}</translation>
    </message>
    <message>
        <source>Message closed.</source>
        <translation>Meldung geschlossen.</translation>
    </message>
    <message>
        <source>Nothing is picked up.</source>
        <translation>Du hast keine Karte aufgenommen.</translation>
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
        <translation>Statistiken</translation>
    </message>
    <message>
        <source>R&amp;ecords</source>
        <translation>Spiel&amp;daten</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>&amp;Fortschritt</translation>
    </message>
    <message>
        <source>Hi&amp;story</source>
        <translation>&amp;Verlauf</translation>
    </message>
    <message>
        <source>Export to &amp;CSV…</source>
        <translation>Als &amp;CSV exportieren…</translation>
    </message>
    <message>
        <source>C&amp;lear…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>Exported to {name}.</source>
        <translation>Als {name} exportiert.</translation>
    </message>
    <message>
        <source>Clear the statistics</source>
        <translation>Statistiken löschen</translation>
    </message>
    <message>
        <source>Clear the history and all records? A backup is kept.</source>
        <translation>Den Verlauf und alle Rekorde löschen? Eine Sicherung bleibt erhalten.</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Nothing was cleared, as no backup could be made: {cause}.</source>
        <translation>Es wurde nichts gelöscht, weil sich keine Sicherung anlegen ließ: {cause}.</translation>
    </message>
    <message>
        <source>Cleared. The backup is {name}.</source>
        <translation>Gelöscht. Die Sicherung heißt {name}.</translation>
    </message>
    <message>
        <source>Play a game, and this page will show how you are doing, whether you are getting better, and how you compare with the coach. Every game is kept here, to review or to go on with.</source>
        <translation>Spiele eine Partie, dann siehst du hier, wo du stehst, ob du besser wirst und wie du gegen den Coach abschneidest. Jede Partie wird hier aufbewahrt, zum Analysieren oder Weiterspielen.</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Diese Partie analysieren</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Winning streak</source>
        <translation>Siegesserie</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Bestzeit</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Wenigste Züge</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Punkterekord</translation>
    </message>
    <message>
        <source>Vegas balance</source>
        <translation>Vegas-Konto</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Time to win</source>
        <translation>Zeit bis zum Sieg</translation>
    </message>
    <message>
        <source>Moves over par</source>
        <translation>Züge über Par</translation>
    </message>
    <message>
        <source>How am I doing?</source>
        <translation>Wo stehe ich?</translation>
    </message>
    <message>
        <source>Am I getting better?</source>
        <translation>Werde ich besser?</translation>
    </message>
    <message>
        <source>How good is that?</source>
        <translation>Wie gut ist das?</translation>
    </message>
    <message>
        <source>{won} won of {played}</source>
        <translation>{won} von {played} gewonnen</translation>
    </message>
    <message>
        <source>All Vegas games</source>
        <translation>Alle Vegas-Partien</translation>
    </message>
    <message>
        <source>Appears after a few games.</source>
        <translation>Erscheint nach ein paar Partien.</translation>
    </message>
    <message>
        <source>Appears after a few wins.</source>
        <translation>Erscheint nach ein paar Siegen.</translation>
    </message>
    <message>
        <source>Working out par…</source>
        <translation>Par wird berechnet…</translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>Noch kein Rekord</translation>
    </message>
    <message>
        <source>Average {value}</source>
        <translation>Im Schnitt {value}</translation>
    </message>
    <message>
        <source>From {first} to {last}</source>
        <translation>Von {first} auf {last}</translation>
    </message>
    <message>
        <source>Steady at {last}</source>
        <translation>Stabil bei {last}</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Deine Siege</translation>
    </message>
    <message>
        <source>The fair coach wins</source>
        <translation>Siege des fairen Coachs</translation>
    </message>
    <message>
        <source>Could be won</source>
        <translation>Mögliche Siege</translation>
    </message>
    <message>
        <source>This appears when you have finished a game.</source>
        <translation>Erscheint, sobald du eine Partie beendet hast.</translation>
    </message>
    <message>
        <source>Working it out: game {done} of {count}.</source>
        <translation>Wird berechnet: Partie {done} von {count}.</translation>
    </message>
    <message numerus="yes">
        <source>The deals of your latest %n game(s).</source>
        <translation>
            <numerusform>Grundlage: deine letzte Partie (%n).</numerusform>
            <numerusform>Grundlage: die Spiele deiner letzten %n Partien.</numerusform>
        </translation>
    </message>
    <message>
        <source>The deal of your latest game.</source>
        <translation>Grundlage: das Spiel deiner letzten Partie.</translation>
    </message>
    <message numerus="yes">
        <source>The solver could not settle %n of them.</source>
        <translation>
            <numerusform>%n davon konnte der Löser nicht klären.</numerusform>
            <numerusform>%n davon konnte der Löser nicht klären.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Assisted</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Score {score}</source>
        <translation>Punkte {score}</translation>
    </message>
    <message>
        <source>Score {score}, balance {balance}</source>
        <translation>Punkte {score}, Konto {balance}</translation>
    </message>
    <message>
        <source>Chance {odds}</source>
        <translation>Chance {odds}</translation>
    </message>
    <message>
        <source>To beat: {bests}</source>
        <translation>Zu schlagen: {bests}</translation>
    </message>
    <message>
        <source>Moves {count}</source>
        <translation>Züge {count}</translation>
    </message>
    <message>
        <source>Time {time}</source>
        <translation>Zeit {time}</translation>
    </message>
</context>
<context>
    <name>Stock</name>
    <message>
        <source>comes within reach</source>
        <translation>wird erreichbar</translation>
    </message>
    <message>
        <source>goes out of reach</source>
        <translation>wird unerreichbar</translation>
    </message>
    <message>
        <source>on top in this pass</source>
        <translation>in diesem Durchgang obenauf</translation>
    </message>
    <message>
        <source>on top in the next pass</source>
        <translation>im nächsten obenauf</translation>
    </message>
    <message>
        <source>the same cards come up</source>
        <translation>es kommen dieselben Karten</translation>
    </message>
    <message>
        <source>The stock and the waste are empty.</source>
        <translation>Talon und Ablage sind leer.</translation>
    </message>
    <message>
        <source>Stock, in drawing order: {cards}.</source>
        <translation>Talon, der Reihe nach: {cards}.</translation>
    </message>
    <message>
        <source>Waste, from the bottom up: {cards}.</source>
        <translation>Ablage, von unten nach oben: {cards}.</translation>
    </message>
    <message>
        <source>On top in this pass: {cards}.</source>
        <translation>In diesem Durchgang obenauf: {cards}.</translation>
    </message>
    <message>
        <source>On top in the next pass: {cards}.</source>
        <translation>Im nächsten Durchgang obenauf: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Not yet drawn: %n card(s).</source>
        <translation>
            <numerusform>Noch nicht gezogen: %n Karte.</numerusform>
            <numerusform>Noch nicht gezogen: %n Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Face down in column {column}, from the top: {cards}.</source>
        <translation>Verdeckt in Spalte {column}, die oberste zuerst: {cards}.</translation>
    </message>
    <message>
        <source>If it is taken, these come within reach: {cards}.</source>
        <translation>Nimmst du die Karte, werden diese erreichbar: {cards}.</translation>
    </message>
    <message>
        <source>These go out of reach: {cards}.</source>
        <translation>Diese werden unerreichbar: {cards}.</translation>
    </message>
    <message>
        <source>If it is taken, the same cards come up.</source>
        <translation>Nimmst du die Karte, kommen trotzdem dieselben Karten.</translation>
    </message>
    <message>
        <source>If {card} is taken:</source>
        <translation>Nimmst du {card}:</translation>
    </message>
    <message numerus="yes">
        <source>%n unseen card(s)</source>
        <translation>
            <numerusform>%n noch nicht gesehene Karte</numerusform>
            <numerusform>%n noch nicht gesehene Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>The strip is closed.</source>
        <translation>Die Talonübersicht ist geschlossen.</translation>
    </message>
</context>
<context>
    <name>SuitInName</name>
    <message>
        <source>spades</source>
        <translation>Pik</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>Karo</translation>
    </message>
</context>
<context>
    <name>Transfer</name>
    <message>
        <source>Export your records</source>
        <translation>Spieldaten exportieren</translation>
    </message>
    <message>
        <source>Kapall’s records (*.zip)</source>
        <translation>Kapall-Spieldaten (*.zip)</translation>
    </message>
    <message>
        <source>Exporting your records…</source>
        <translation>Deine Spieldaten werden exportiert…</translation>
    </message>
    <message>
        <source>Kapall’s records (*.zip *.sqlite3)</source>
        <translation>Kapall-Spieldaten (*.zip *.sqlite3)</translation>
    </message>
    <message>
        <source>Import records</source>
        <translation>Spieldaten importieren</translation>
    </message>
    <message>
        <source>Join the records in {name} to yours? Nothing is replaced.</source>
        <translation>Die Spieldaten aus {name} mit deinen zusammenführen? Dabei wird nichts ersetzt.</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>Joining the records to yours…</source>
        <translation>Die Spieldaten werden zusammengeführt…</translation>
    </message>
    <message>
        <source>Wait until the export or import has ended.</source>
        <translation>Warte, bis der Export oder Import fertig ist.</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s) to {name}. On the other computer, choose Import records.</source>
        <translation>
            <numerusform>%Ln Partie wurde in {name} exportiert. Wähle auf dem anderen Computer „Spieldaten importieren“.</numerusform>
            <numerusform>%Ln Partien wurden in {name} exportiert. Wähle auf dem anderen Computer „Spieldaten importieren“.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s).</source>
        <translation>
            <numerusform>%Ln Partie hinzugefügt.</numerusform>
            <numerusform>%Ln Partien hinzugefügt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Brought %Ln game(s) up to date.</source>
        <translation>
            <numerusform>%Ln Partie aktualisiert.</numerusform>
            <numerusform>%Ln Partien aktualisiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>No game was new.</source>
        <translation>Es war keine neue Partie dabei.</translation>
    </message>
    <message numerus="yes">
        <source>You already had %Ln game(s).</source>
        <translation>
            <numerusform>%Ln Partie hattest du schon.</numerusform>
            <numerusform>%Ln Partien hattest du schon.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your settings came too.</source>
        <translation>Auch deine Einstellungen wurden übernommen.</translation>
    </message>
    <message>
        <source>Your records from before are kept as {name}.</source>
        <translation>Deine bisherigen Spieldaten bleiben als {name} erhalten.</translation>
    </message>
    <message>
        <source>Nothing was exported to {name}. {cause}</source>
        <translation>In {name} wurde nichts exportiert. {cause}</translation>
    </message>
    <message>
        <source>Nothing was imported from {name}. {cause}</source>
        <translation>Aus {name} wurde nichts importiert. {cause}</translation>
    </message>
    <message>
        <source>Kapall could not write: {reason}.</source>
        <translation>Kapall konnte nicht speichern: {reason}.</translation>
    </message>
</context>
<context>
    <name>Victory</name>
    <message>
        <source>You won!</source>
        <translation>Gewonnen!</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) under par</source>
        <translation>
            <numerusform>%Ln Zug unter Par</numerusform>
            <numerusform>%Ln Züge unter Par</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat the solver, which sees every card.</source>
        <translation>Du hast den Löser geschlagen, und der sieht alle Karten.</translation>
    </message>
    <message>
        <source>You matched par</source>
        <translation>Genau Par</translation>
    </message>
    <message>
        <source>The solver sees every card, and found no shorter win.</source>
        <translation>Der Löser sieht alle Karten und hat keinen kürzeren Weg gefunden.</translation>
    </message>
    <message>
        <source>Your first win</source>
        <translation>Dein erster Sieg</translation>
    </message>
    <message>
        <source>Win number {number}</source>
        <translation>Sieg Nummer {number}</translation>
    </message>
    <message numerus="yes">
        <source>That is %Ln card(s) brought home.</source>
        <translation>
            <numerusform>Damit hast du %Ln Karte ins Ziel gebracht.</numerusform>
            <numerusform>Damit hast du %Ln Karten ins Ziel gebracht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two new bests</source>
        <translation>Zwei neue Rekorde</translation>
    </message>
    <message>
        <source>Your fewest moves and your best time under these rules.</source>
        <translation>So wenige Züge und so schnell wie noch nie mit diesen Regeln.</translation>
    </message>
    <message>
        <source>Your fewest moves yet</source>
        <translation>So wenige Züge wie noch nie</translation>
    </message>
    <message>
        <source>Your fastest win yet</source>
        <translation>Dein bisher schnellster Sieg</translation>
    </message>
    <message>
        <source>You beat the coach</source>
        <translation>Besser als der Coach</translation>
    </message>
    <message>
        <source>The coach loses this deal.</source>
        <translation>Der Coach verliert dieses Spiel.</translation>
    </message>
    <message>
        <source>A hard deal, won</source>
        <translation>Ein schweres Spiel geschafft</translation>
    </message>
    <message>
        <source>A simulated player seldom wins this deal.</source>
        <translation>Ein simulierter Spieler gewinnt dieses Spiel nur selten.</translation>
    </message>
    <message>
        <source>Your best in a while</source>
        <translation>So gut wie lange nicht</translation>
    </message>
    <message numerus="yes">
        <source>Fewer moves than in your last %Ln unassisted win(s) under these rules.</source>
        <translation>
            <numerusform>Weniger Züge als bei deinem letzten Sieg (%Ln) ohne Hilfe mit diesen Regeln.</numerusform>
            <numerusform>Weniger Züge als bei deinen letzten %Ln Siegen ohne Hilfe mit diesen Regeln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best on this deal</source>
        <translation>Dein Rekord in diesem Spiel</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) fewer than before.</source>
        <translation>
            <numerusform>%Ln Zug weniger als bisher.</numerusform>
            <numerusform>%Ln Züge weniger als bisher.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your fastest on this deal</source>
        <translation>Deine Bestzeit in diesem Spiel</translation>
    </message>
    <message>
        <source>You beat your own time for it.</source>
        <translation>Du hast deine eigene Zeit unterboten.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) in a row</source>
        <translation>
            <numerusform>%Ln Sieg in Folge</numerusform>
            <numerusform>%Ln Siege in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>A first record</source>
        <translation>Ein erster Rekord</translation>
    </message>
    <message>
        <source>Your score is {score}.</source>
        <translation>Deine Punkte: {score}.</translation>
    </message>
    <message>
        <source>Your score is {score}, and your balance {balance}.</source>
        <translation>Deine Punkte: {score}. Dein Kontostand: {balance}.</translation>
    </message>
    <message>
        <source>A bronze medal</source>
        <translation>Eine Bronzemedaille</translation>
    </message>
    <message>
        <source>A silver medal</source>
        <translation>Eine Silbermedaille</translation>
    </message>
    <message>
        <source>A gold medal</source>
        <translation>Eine Goldmedaille</translation>
    </message>
    <message numerus="yes">
        <source>%Ln daily deal(s) won in one month.</source>
        <translation>
            <numerusform>%Ln Spiel des Tages in einem Monat gewonnen.</numerusform>
            <numerusform>%Ln Spiele des Tages in einem Monat gewonnen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>%Ln Tag in Folge</numerusform>
            <numerusform>%Ln Tage in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>Today’s deal is done.</source>
        <translation>Das Spiel des Tages ist geschafft.</translation>
    </message>
    <message>
        <source>Today’s deal is done</source>
        <translation>Spiel des Tages geschafft</translation>
    </message>
    <message>
        <source>It is marked in your calendar.</source>
        <translation>Es ist in deinem Kalender eingetragen.</translation>
    </message>
    <message>
        <source>The deal of {day}</source>
        <translation>Das Spiel vom {day}</translation>
    </message>
    <message numerus="yes">
        <source>You beat your best under these rules by %Ln move(s).</source>
        <translation>
            <numerusform>Du hast deinen Rekord mit diesen Regeln um %Ln Zug unterboten.</numerusform>
            <numerusform>Du hast deinen Rekord mit diesen Regeln um %Ln Züge unterboten.</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat your best under these rules by {time}.</source>
        <translation>Du hast deine Bestzeit mit diesen Regeln um {time} unterboten.</translation>
    </message>
    <message>
        <source>You beat your best under these rules by less than a second.</source>
        <translation>Du hast deine Bestzeit mit diesen Regeln um weniger als eine Sekunde unterboten.</translation>
    </message>
    <message numerus="yes">
        <source>That makes %Ln win(s) in all.</source>
        <translation>
            <numerusform>Das macht insgesamt %Ln Sieg.</numerusform>
            <numerusform>Das macht insgesamt %Ln Siege.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now you have a best to beat under these rules.</source>
        <translation>Das ist mit diesen Regeln jetzt dein Rekord. Kannst du ihn schlagen?</translation>
    </message>
    <message>
        <source>A game from a position is not in your statistics.</source>
        <translation>Eine Partie aus einer Stellung zählt nicht für die Statistik.</translation>
    </message>
    <message>
        <source>A game opened with moves already made sets no record.</source>
        <translation>Eine Partie, die schon mit Zügen geöffnet wurde, zählt nicht für Rekorde.</translation>
    </message>
    <message>
        <source>An assisted game sets no record.</source>
        <translation>Eine Partie mit Hilfe zählt nicht für Rekorde.</translation>
    </message>
    <message>
        <source>Par {par}</source>
        <translation>Par {par}</translation>
    </message>
    <message numerus="yes">
        <source>Par is {par}, and you beat it by %Ln move(s)!</source>
        <translation>
            <numerusform>Par ist {par}, und du liegst %Ln Zug darunter!</numerusform>
            <numerusform>Par ist {par}, und du liegst %Ln Züge darunter!</numerusform>
        </translation>
    </message>
    <message>
        <source>Par is {par}, and you matched it!</source>
        <translation>Par ist {par}, und du hast es erreicht!</translation>
    </message>
    <message numerus="yes">
        <source>Par is {par}, and you were %Ln move(s) over it.</source>
        <translation>
            <numerusform>Par ist {par}, du liegst %Ln Zug darüber.</numerusform>
            <numerusform>Par ist {par}, du liegst %Ln Züge darüber.</numerusform>
        </translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Diese Partie</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Dein Rekord</translation>
    </message>
    <message>
        <source>Previous best</source>
        <translation>Alter Rekord</translation>
    </message>
    <message>
        <source>On this deal</source>
        <translation>In diesem Spiel</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
</context>
</TS>
