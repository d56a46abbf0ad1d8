<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="is_IS" sourcelanguage="en">
<context>
    <name>Action</name>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nýr leikur</translation>
    </message>
    <message>
        <source>Ne&amp;xt game</source>
        <translation>Næst&amp;i leikur</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Byrja aftur</translation>
    </message>
    <message>
        <source>Toda&amp;y’s deal</source>
        <translation>Gjöf &amp;dagsins</translation>
    </message>
    <message>
        <source>Ca&amp;lendar</source>
        <translation>Da&amp;gatal</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>&amp;Vista sem…</translation>
    </message>
    <message>
        <source>&amp;Copy game</source>
        <translation>&amp;Afrita leik</translation>
    </message>
    <message>
        <source>&amp;Paste game</source>
        <translation>&amp;Líma leik</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Gera hlé</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>&amp;Tölfræði</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Stillingar…</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Fylla skjá</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Hætta</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Afturkalla</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Til baka</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Opna…</translation>
    </message>
    <message>
        <source>Copy &amp;position</source>
        <translation>Afrita stöð&amp;u</translation>
    </message>
    <message>
        <source>&amp;Export records…</source>
        <translation>Flytja &amp;út gögn…</translation>
    </message>
    <message>
        <source>&amp;Import records…</source>
        <translation>Fl&amp;ytja inn gögn…</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Endurtaka</translation>
    </message>
    <message>
        <source>Send up &amp;safe cards</source>
        <translation>&amp;Senda örugg spil upp</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <translation>&amp;Klára</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Vísbending</translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation>&amp;Næsta skref</translation>
    </message>
    <message>
        <source>Show the p&amp;lan</source>
        <translation>Sýna áæt&amp;lun</translation>
    </message>
    <message>
        <source>&amp;Play the plan</source>
        <translation>S&amp;pila áætlunina</translation>
    </message>
    <message>
        <source>&amp;Stock as seen</source>
        <translation>&amp;Séð spil í stokknum</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>&amp;Yfirferð</translation>
    </message>
    <message>
        <source>L&amp;earn</source>
        <translation>L&amp;æra</translation>
    </message>
    <message>
        <source>This marks the deal as assisted</source>
        <translation>Telst sem aðstoð</translation>
    </message>
    <message>
        <source>&amp;Winning move</source>
        <translation>Vinnings&amp;hreyfing</translation>
    </message>
    <message>
        <source>&amp;Can I still win?</source>
        <translation>&amp;Get ég enn unnið?</translation>
    </message>
    <message>
        <source>&amp;First lesson</source>
        <translation>&amp;Fyrsta kennslustundin</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Reglur</translation>
    </message>
    <message>
        <source>&amp;Keys and mouse</source>
        <translation>&amp;Lyklar og mús</translation>
    </message>
    <message>
        <source>&amp;About Kapall</source>
        <translation>&amp;Um Kapal</translation>
    </message>
    <message>
        <source>Calendar: today’s deal is waiting</source>
        <translation>Dagatal: kapall dagsins bíður</translation>
    </message>
    <message>
        <source>Calendar: today’s deal is won</source>
        <translation>Dagatal: kapall dagsins er unninn</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message numerus="yes">
        <source>Took back %Ln move(s).</source>
        <translation>
            <numerusform>%Ln hreyfing var afturkölluð.</numerusform>
            <numerusform>%Ln hreyfingar voru afturkallaðar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Hugsa…</translation>
    </message>
    <message>
        <source>This game is lost: no face-down card can be freed.</source>
        <translation>Leikurinn er tapaður: ekki er hægt að losa neitt spil á grúfu.</translation>
    </message>
    <message>
        <source>This game is lost: the cards cannot all go up.</source>
        <translation>Leikurinn er tapaður: spilin komast ekki öll upp.</translation>
    </message>
    <message>
        <source>The coach finds no way to win from here.</source>
        <translation>Þjálfarinn finnur enga vinningsleið úr þessari stöðu.</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <translation>Enn er hægt að vinna þennan leik.</translation>
    </message>
    <message>
        <source>This game cannot be won from here.</source>
        <translation>Ekki er hægt að vinna leikinn úr þessari stöðu.</translation>
    </message>
    <message>
        <source>Next best: {advice}</source>
        <translation>Næstbest: {advice}</translation>
    </message>
    <message>
        <source>Not sure: the solver could not settle it in time.</source>
        <translation>Óvíst: leitin náði ekki að skera úr um það.</translation>
    </message>
    <message>
        <source>From here it can be won; the marked move lost it.</source>
        <translation>Héðan er hægt að vinna; leikurinn tapaðist á merktu hreyfingunni.</translation>
    </message>
    <message>
        <source>From here it can be won; not sure which move lost it, if any.</source>
        <translation>Héðan er hægt að vinna; óvíst er hvort og hvenær leikurinn tapaðist.</translation>
    </message>
    <message>
        <source>This deal could never be won, however it was played.</source>
        <translation>Þessa gjöf var aldrei hægt að vinna, hvernig sem spilað var.</translation>
    </message>
    <message>
        <source>Not sure: the solver found no earlier way to win.</source>
        <translation>Óvíst: leitin fann enga vinningsleið fyrr í leiknum.</translation>
    </message>
    <message>
        <source>That needs every hidden card, and some are unknown. A hint needs none of them.</source>
        <translation>Til þess þarf öll földu spilin, en sum eru óþekkt. Vísbending þarf ekkert þeirra.</translation>
    </message>
    <message>
        <source>The game is lost, but cards that go up still earn points.</source>
        <translation>Leikurinn er tapaður, en spil sem fara upp gefa enn stig.</translation>
    </message>
    <message>
        <source>The coach finds no win, but cards that go up still earn points.</source>
        <translation>Þjálfarinn finnur enga vinningsleið, en spil sem fara upp gefa enn stig.</translation>
    </message>
    <message>
        <source>No answer just now: the solver could not be started.</source>
        <translation>Ekkert svar í bili: ekki tókst að ræsa leitina.</translation>
    </message>
    <message>
        <source>No answer just now: the solver stopped before it had finished.</source>
        <translation>Ekkert svar í bili: leitin stöðvaðist áður en henni lauk.</translation>
    </message>
    <message>
        <source>Chance of winning: {odds}.</source>
        <translation>Vinningslíkur: {odds}.</translation>
    </message>
    <message>
        <source>Score to expect: {points}.</source>
        <translation>Væntanleg stig: {points}.</translation>
    </message>
    <message>
        <source>No moves left.</source>
        <translation>Engar hreyfingar eftir.</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Close</source>
        <translation>Loka</translation>
    </message>
</context>
<context>
    <name>Calendar</name>
    <message>
        <source>Previous month</source>
        <translation>Fyrri mánuður</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Næsti mánuður</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Dagar í röð</translation>
    </message>
    <message>
        <source>Won: moves/par</source>
        <translation>Unninn: hreyfingar/par</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Hafinn</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Sleppt</translation>
    </message>
    <message>
        <source>Win each day’s deal on its day.</source>
        <translation>Kapall dagsins telst með ef hann er unninn samdægurs.</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Mánuður</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Ár</translation>
    </message>
    <message>
        <source>Previous year</source>
        <translation>Fyrra ár</translation>
    </message>
    <message>
        <source>Next year</source>
        <translation>Næsta ár</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Halda áfram</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Spila aftur</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spila</translation>
    </message>
    <message>
        <source>Won, {moves}</source>
        <translation>Unninn, {moves}</translation>
    </message>
    <message>
        <source>Continue resumes another attempt, {moves}</source>
        <translation>„Halda áfram“ opnar aðra tilraun, {moves}</translation>
    </message>
    <message>
        <source>Begun, {moves}</source>
        <translation>Hafinn, {moves}</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Dagatal</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Óspilaður</translation>
    </message>
    <message>
        <source>Bronze medal</source>
        <translation>Bronsverðlaun</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation>Silfurverðlaun</translation>
    </message>
    <message>
        <source>Gold medal</source>
        <translation>Gullverðlaun</translation>
    </message>
    <message>
        <source>Days won: {won} of {days}.</source>
        <translation>Unnir dagar: {won} af {days}.</translation>
    </message>
    <message>
        <source>Every day is won.</source>
        <translation>Allir dagarnir eru unnir.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more day(s) for bronze.</source>
        <translation>
            <numerusform>Það vantar %Ln dag upp á brons.</numerusform>
            <numerusform>Það vantar %Ln daga upp á brons.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more day(s) for silver.</source>
        <translation>
            <numerusform>Það vantar %Ln dag upp á silfur.</numerusform>
            <numerusform>Það vantar %Ln daga upp á silfur.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more day(s) for gold.</source>
        <translation>
            <numerusform>Það vantar %Ln dag upp á gull.</numerusform>
            <numerusform>Það vantar %Ln daga upp á gull.</numerusform>
        </translation>
    </message>
    <message>
        <source>The month’s medals</source>
        <translation>Verðlaun mánaðarins</translation>
    </message>
    <message>
        <source>Days won: {won}</source>
        <translation>Unnir dagar: {won}</translation>
    </message>
    <message>
        <source>Bronze medals: {bronze}. Silver: {silver}. Gold: {gold}.</source>
        <translation>Bronsverðlaun: {bronze}. Silfur: {silver}. Gull: {gold}.</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>A J Q K</source>
        <extracomment>The letters in the corners of the language&apos;s own packs.</extracomment>
        <translation>Á G D K</translation>
    </message>
    <message>
        <source>S H C D</source>
        <extracomment>What is typed for spades, hearts, clubs and diamonds. None may begin another.</extracomment>
        <translation>S H L T</translation>
    </message>
</context>
<context>
    <name>CardName</name>
    <message>
        <source>ace of {suit} | the ace of {suit}</source>
        <translation>{suit}ás | {suit}ásinn</translation>
    </message>
    <message>
        <source>two of {suit} | the two of {suit}</source>
        <translation>{suit}tvistur | {suit}tvistinn</translation>
    </message>
    <message>
        <source>three of {suit} | the three of {suit}</source>
        <translation>{suit}þristur | {suit}þristinn</translation>
    </message>
    <message>
        <source>four of {suit} | the four of {suit}</source>
        <translation>{suit}fjarki | {suit}fjarkann</translation>
    </message>
    <message>
        <source>five of {suit} | the five of {suit}</source>
        <translation>{suit}fimma | {suit}fimmuna</translation>
    </message>
    <message>
        <source>six of {suit} | the six of {suit}</source>
        <translation>{suit}sexa | {suit}sexuna</translation>
    </message>
    <message>
        <source>seven of {suit} | the seven of {suit}</source>
        <translation>{suit}sjöa | {suit}sjöuna</translation>
    </message>
    <message>
        <source>eight of {suit} | the eight of {suit}</source>
        <translation>{suit}átta | {suit}áttuna</translation>
    </message>
    <message>
        <source>nine of {suit} | the nine of {suit}</source>
        <translation>{suit}nía | {suit}níuna</translation>
    </message>
    <message>
        <source>ten of {suit} | the ten of {suit}</source>
        <translation>{suit}tía | {suit}tíuna</translation>
    </message>
    <message>
        <source>jack of {suit} | the jack of {suit}</source>
        <translation>{suit}gosi | {suit}gosann</translation>
    </message>
    <message>
        <source>queen of {suit} | the queen of {suit}</source>
        <translation>{suit}drottning | {suit}drottninguna</translation>
    </message>
    <message>
        <source>king of {suit} | the king of {suit}</source>
        <translation>{suit}kóngur | {suit}kónginn</translation>
    </message>
    <message>
        <source>name | the</source>
        <extracomment>Name the forms that your sentences need, the one that stands alone first. Each rank, and {index}, must then have as many, in the same order.</extracomment>
        <translation>name | acc</translation>
    </message>
    <message>
        <source>{index} | {index}</source>
        <extracomment>A short name, such as 9♣, in each form.</extracomment>
        <translation>{index} | {index}</translation>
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
        <translation>d. MMM yyyy, HH:mm</translation>
    </message>
</context>
<context>
    <name>Deal</name>
    <message>
        <source>Position</source>
        <translation>Staða</translation>
    </message>
    <message>
        <source>Own deal</source>
        <translation>Eigin gjöf</translation>
    </message>
    <message>
        <source>Deal {deal}</source>
        <translation>Gjöf {deal}</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Af handahófi</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>Vinnanleg</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Létt</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Miðlungs</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Erfið</translation>
    </message>
    <message>
        <source>Daily deal, {day}</source>
        <translation>Kapall dagsins, {day}</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>“{text}” is not a deal number: a whole number from 1, of at most 20 digits.</source>
        <translation>„{text}“ er ekki númer gjafar: heil tala frá 1, mest 20 tölustafir.</translation>
    </message>
    <message>
        <source>The draw must be 1 or 3, not “{text}”.</source>
        <translation>Draga verður 1 eða 3 spil, ekki „{text}“.</translation>
    </message>
    <message>
        <source>The passes must be 1, 3 or unlimited, not “{text}”.</source>
        <translation>Umferðir verða að vera 1, 3 eða „unlimited“, ekki „{text}“.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, has an unknown card.</source>
        <translation>Í hreyfingu {number}, „{text}“, er óþekkt spil.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, is not a move.</source>
        <translation>Hreyfing {number}, „{text}“, er ekki rétt rituð.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, is illegal there.</source>
        <translation>Hreyfing {number}, „{text}“, er óleyfileg í þeirri stöðu.</translation>
    </message>
    <message>
        <source>It is neither a board nor a Kapall game, which begins with the line “kapall 1”.</source>
        <translation>Þetta er hvorki uppstilling né leikur úr Kapli, sem hefst á línunni „kapall 1“.</translation>
    </message>
    <message>
        <source>The key “{text}” is unknown.</source>
        <translation>Lykillinn „{text}“ er óþekktur.</translation>
    </message>
    <message>
        <source>The key “{text}” is given twice.</source>
        <translation>Lykillinn „{text}“ kemur tvisvar fyrir.</translation>
    </message>
    <message>
        <source>Expected “key: value”, not “{text}”.</source>
        <translation>Búist var við „lykill: gildi“, ekki „{text}“.</translation>
    </message>
    <message>
        <source>“{text}” is not a card.</source>
        <translation>„{text}“ er ekki spil.</translation>
    </message>
    <message>
        <source>Missing from the deal: {text}.</source>
        <translation>Í gjöfina vantar: {text}.</translation>
    </message>
    <message>
        <source>More than once in the deal: {text}.</source>
        <translation>Oftar en einu sinni í gjöfinni: {text}.</translation>
    </message>
    <message>
        <source>More than once in the deal: {text}. Missing: {other}.</source>
        <translation>Oftar en einu sinni í gjöfinni: {text}. Vantar: {other}.</translation>
    </message>
    <message>
        <source>The key “{text}” is missing.</source>
        <translation>Lykilinn „{text}“ vantar.</translation>
    </message>
    <message>
        <source>The redeals must be 0, 2 or unlimited, not “{text}”.</source>
        <translation>Stokknum má snúa 0 sinnum, 2 sinnum eða ótakmarkað, ekki „{text}“.</translation>
    </message>
    <message>
        <source>The draw in “{text}” is not clear. Write “draw: 1” or “draw: 3”.</source>
        <translation>Óljóst er af „{text}“ hve mörg spil á að draga. Skrifaðu „draga: 1“ eða „draga: 3“.</translation>
    </message>
    <message>
        <source>The passes in “{text}” are not clear. Write, for example, “passes: 3” or “pass 2 of 3”.</source>
        <translation>Umferðirnar í „{text}“ eru óljósar. Skrifaðu til dæmis „umferðir: 3“ eða „umferð 2 af 3“.</translation>
    </message>
    <message>
        <source>“{text}” disagrees with line {number}, “{other}”.</source>
        <translation>„{text}“ stangast á við línu {number}, „{other}“.</translation>
    </message>
    <message>
        <source>A numbered deal starts in the first pass, not in pass {text}.</source>
        <translation>Númeruð gjöf hefst í fyrstu umferð, ekki í umferð {text}.</translation>
    </message>
    <message>
        <source>Format version {text} is not one that this Kapall reads; it reads 1 and 3.</source>
        <translation>Þessi útgáfa Kapals les ekki útgáfu {text} af sniðinu, aðeins 1 og 3.</translation>
    </message>
    <message>
        <source>The position is missing.</source>
        <translation>Stöðuna vantar.</translation>
    </message>
    <message>
        <source>The pass must be a number from 1 up to the limit on passes, not “{text}”.</source>
        <translation>Umferðin verður að vera tala frá 1 upp í fjölda umferða, ekki „{text}“.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, shows an unknown card, which “shown” must name next.</source>
        <translation>Hreyfing {number}, „{text}“, sýnir óþekkt spil sem þarf að koma næst í „shown“.</translation>
    </message>
    <message>
        <source>Moves such as “{text}” belong after “moves:”, in a file that begins “kapall 3”.</source>
        <translation>Hreyfingar eins og „{text}“ eiga að koma á eftir „moves:“, í skrá sem hefst á „kapall 3“.</translation>
    </message>
    <message>
        <source>No move shows {text}.</source>
        <translation>Engin hreyfing sýnir {text}.</translation>
    </message>
    <message>
        <source>A position has 52 cards, known and unknown, not {number}.</source>
        <translation>Í stöðu eru 52 spil, þekkt og óþekkt, en ekki {number}.</translation>
    </message>
    <message>
        <source>It holds {number} deals, and Kapall opens one at a time.</source>
        <translation>Þar eru margar gjafir ({number}), en Kapall opnar eina í einu.</translation>
    </message>
    <message>
        <source>The stock and the waste hold at most 24 cards, not {number}.</source>
        <translation>Í stokki og úrgangi eru mest 24 spil, ekki {number}.</translation>
    </message>
    <message>
        <source>The waste is face up, so none of its cards can be unknown.</source>
        <translation>Úrgangurinn snýr upp og því getur ekkert spil í honum verið óþekkt.</translation>
    </message>
    <message>
        <source>At most 6 cards lie face down in a column, and 21 in all.</source>
        <translation>Mest 6 spil liggja á grúfu í dálki, og 21 alls.</translation>
    </message>
    <message>
        <source>{text} cannot lie on {other}. A face-down card is written &lt;{other}&gt;.</source>
        <translation>{text} má ekki liggja á {other}. Spil á grúfu er skrifað &lt;{other}&gt;.</translation>
    </message>
    <message>
        <source>{text} is out of order on its foundation.</source>
        <translation>{text} er ekki í réttri röð á grunninum.</translation>
    </message>
    <message>
        <source>A board has 7 columns, not {number}. An empty one is written “:”.</source>
        <translation>Dálkarnir eiga að vera 7, ekki {number}. Auður dálkur er skrifaður „:“.</translation>
    </message>
    <message>
        <source>Column {number} is given twice.</source>
        <translation>Dálkur {number} kemur tvisvar fyrir.</translation>
    </message>
    <message>
        <source>The columns are numbered from 1 to 7, so there is no column {number}.</source>
        <translation>Dálkarnir eru númeraðir frá 1 til 7 og því er enginn dálkur {number}.</translation>
    </message>
    <message>
        <source>Column {number} needs a line of its own, with as many cards as its number.</source>
        <translation>Dálkur {number} þarf að vera í sinni línu, með jafnmörgum spilum og númerið segir.</translation>
    </message>
    <message>
        <source>Column {number} must end with its face-up card.</source>
        <translation>Dálkur {number} á að enda á spilinu sem snýr upp.</translation>
    </message>
    <message>
        <source>A deck string has 156 digits, not {number}.</source>
        <translation>Í rununni eiga að vera 156 tölustafir, ekki {number}.</translation>
    </message>
    <message>
        <source>The JSON is not well formed.</source>
        <translation>JSON-textinn er gallaður.</translation>
    </message>
    <message>
        <source>The JSON is nested more than {number} levels deep.</source>
        <translation>JSON-textinn er faldaður dýpra en í {number} þrep.</translation>
    </message>
    <message>
        <source>The key “{text}” must hold lists of cards.</source>
        <translation>Lykillinn „{text}“ á að geyma lista af spilum.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Skráin er tóm.</translation>
    </message>
    <message>
        <source>It is a binary file, not a Kapall game.</source>
        <translation>Þetta er tvíundaskrá, ekki leikur úr Kapli.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 1 MB.</source>
        <translation>Skráin er stærri en hámarkið, 1 MB.</translation>
    </message>
    <message>
        <source>It is too long for one deal or position: the limit is {number} characters.</source>
        <translation>Þetta er of langt fyrir eina gjöf eða stöðu: hámarkið er {number} stafir.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>Þetta er mappa, ekki skrá.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Skráin er ekki til.</translation>
    </message>
    <message>
        <source>The file cannot be read: {text}.</source>
        <translation>Ekki er hægt að lesa skrána: {text}.</translation>
    </message>
    <message>
        <source>No file can have that name.</source>
        <translation>Engin skrá getur heitið þessu nafni.</translation>
    </message>
    <message>
        <source>It is not an export or a database of Kapall’s.</source>
        <translation>Þetta eru hvorki útflutt gögn né gagnagrunnur úr Kapli.</translation>
    </message>
    <message>
        <source>The folder holds no games.sqlite3.</source>
        <translation>Skráin games.sqlite3 er ekki í möppunni.</translation>
    </message>
    <message>
        <source>The file is cut short or damaged; copy it again.</source>
        <translation>Það vantar aftan á skrána eða hún er skemmd; afritaðu hana aftur.</translation>
    </message>
    <message>
        <source>The database of games is damaged; Kapall’s window recovers a damaged one.</source>
        <translation>Gagnagrunnur leikjanna er skemmdur; gluggi Kapals lagfærir skemmdan gagnagrunn.</translation>
    </message>
    <message>
        <source>It is from a newer Kapall; upgrade this one first.</source>
        <translation>Skráin er úr nýrri útgáfu af Kapli; uppfærðu þessa fyrst.</translation>
    </message>
    <message>
        <source>It is too large: the limit is 4 GB when unpacked, and 1,000 files.</source>
        <translation>Skráin er of stór: hámarkið er 4 GB afþjappað og 1.000 skrár.</translation>
    </message>
    <message>
        <source>Another import is under way.</source>
        <translation>Annar innflutningur stendur yfir.</translation>
    </message>
    <message>
        <source>An export cannot take the place of that file.</source>
        <translation>Útflutt gögn mega ekki koma í stað þessarar skrár.</translation>
    </message>
    <message>
        <source>The game in the file is draw {other}, but --draw {text} was given.</source>
        <translation>Í leiknum í skránni á að draga {other}, en beðið var um --draw {text}.</translation>
    </message>
    <message>
        <source>The game in the file has passes {other}, but --passes {text} was given.</source>
        <translation>Umferðir í leiknum í skránni eru {other}, en beðið var um --passes {text}.</translation>
    </message>
    <message>
        <source>Line {line}: {sentence}</source>
        <translation>Lína {line}: {sentence}</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>diskurinn er fullur</translation>
    </message>
    <message>
        <source>the folder is read-only</source>
        <translation>mappan er skrifvarin</translation>
    </message>
    <message>
        <source>permission is denied</source>
        <translation>heimild vantar</translation>
    </message>
    <message>
        <source>the file cannot be opened</source>
        <translation>ekki tekst að opna skrána</translation>
    </message>
    <message>
        <source>the disk reports an error</source>
        <translation>diskurinn tilkynnir villu</translation>
    </message>
    <message>
        <source>another program holds the file</source>
        <translation>annað forrit er með skrána</translation>
    </message>
    <message>
        <source>a fault in Kapall</source>
        <translation>villa í Kapli</translation>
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
            <numerusform>%Ln hreyfing</numerusform>
            <numerusform>%Ln hreyfingar</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Open a game</source>
        <translation>Opna leik</translation>
    </message>
    <message>
        <source>The position is copied, with ? for each unseen card.</source>
        <translation>Staðan var afrituð, með ? fyrir hvert óséð spil.</translation>
    </message>
    <message>
        <source>Copy a game, a deal number or a board first.</source>
        <translation>Afritaðu fyrst leik, númer gjafar eða uppstillingu.</translation>
    </message>
    <message>
        <source>Your latest moves could not be saved ({reason}). If you quit now, they are lost.</source>
        <translation>Ekki tókst að vista síðustu hreyfingarnar þínar ({reason}). Þær glatast ef þú hættir núna.</translation>
    </message>
    <message>
        <source>Quit Kapall?</source>
        <translation>Viltu hætta í Kapli?</translation>
    </message>
    <message>
        <source>&amp;Save the game as a file…</source>
        <translation>&amp;Vista leikinn í skrá…</translation>
    </message>
    <message>
        <source>&amp;Quit anyway</source>
        <translation>Hætta &amp;samt</translation>
    </message>
    <message>
        <source>Cannot paste that. {cause}</source>
        <translation>Ekki er hægt að líma þetta. {cause}</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Vista leikinn</translation>
    </message>
    <message>
        <source>Cannot open {name}. {cause}</source>
        <translation>Ekki er hægt að opna {name}. {cause}</translation>
    </message>
    <message>
        <source>Kapall games (*.kapall)</source>
        <translation>Leikir úr Kapli (*.kapall)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Allar skrár (*)</translation>
    </message>
    <message>
        <source>I won at Kapall! {facts}</source>
        <translation>Kapallinn gekk upp hjá mér! {facts}</translation>
    </message>
    <message numerus="yes">
        <source>I finished a Kapall game that came with %Ln move(s) made. {facts}</source>
        <translation>
            <numerusform>Ég kláraði kapal sem ég tók við eftir %Ln hreyfingu. {facts}</numerusform>
            <numerusform>Ég kláraði kapal sem ég tók við eftir %Ln hreyfingar. {facts}</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot save {name}: {cause}.</source>
        <translation>Ekki er hægt að vista {name}: {cause}.</translation>
    </message>
    <message>
        <source>Export the history</source>
        <translation>Flytja ferilinn út</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-skrár (*.csv)</translation>
    </message>
    <message>
        <source>The game is copied. A friend can paste it into Kapall.</source>
        <translation>Leikurinn var afritaður. Vinur þinn getur límt hann inn í Kapal.</translation>
    </message>
    <message>
        <source>Another version of Kapall is open. Close its window, and this one opens by itself.</source>
        <translation>Kapall er opinn í annarri útgáfu. Lokaðu þeim glugga og þá opnast þessi sjálfkrafa.</translation>
    </message>
</context>
<context>
    <name>FirstLesson</name>
    <message>
        <source>Columns are built downwards, red and black in turn.</source>
        <translation>Í dálkana er raðað niður á við, rautt og svart á víxl.</translation>
    </message>
    <message>
        <source>Drag the red nine onto the black ten, or press 2 and then 1.</source>
        <translation>Dragðu rauðu níuna á svörtu tíuna, eða ýttu á 2 og svo 1.</translation>
    </message>
    <message>
        <source>That freed a face-down card. To win, you must turn them all.</source>
        <translation>Nú losnaði spil á grúfu. Til að vinna þarftu að snúa þeim öllum upp.</translation>
    </message>
    <message>
        <source>Click the face-down card, or press 2.</source>
        <translation>Smelltu á spilið á grúfu, eða ýttu á 2.</translation>
    </message>
    <message>
        <source>The stock holds the rest of the cards.</source>
        <translation>Hin spilin eru í stokknum.</translation>
    </message>
    <message>
        <source>Click the stock to draw one, or press D.</source>
        <translation>Smelltu á stokkinn til að draga spil, eða ýttu á D.</translation>
    </message>
    <message>
        <source>Each suit has a foundation, built up from ace to king.</source>
        <translation>Hver sort á sinn grunn, sem er byggður frá ási upp í kóng.</translation>
    </message>
    <message>
        <source>Double-click the ace to send it up, or press W and then F.</source>
        <translation>Tvísmelltu á ásinn til að senda hann upp, eða ýttu á W og svo F.</translation>
    </message>
    <message>
        <source>Moving a column’s last card leaves it empty.</source>
        <translation>Dálkur tæmist þegar síðasta spilið fer úr honum.</translation>
    </message>
    <message>
        <source>Put the black eight on the red nine, or press 2 and then 1.</source>
        <translation>Leggðu svörtu áttuna á rauðu níuna, eða ýttu á 2 og svo 1.</translation>
    </message>
    <message>
        <source>Only a king can start an empty column. Its cards go with it.</source>
        <translation>Aðeins kóngur má fara í auðan dálk. Spilin á honum fylgja með.</translation>
    </message>
    <message>
        <source>Drag the red king to the empty column, or press 4 and then 2.</source>
        <translation>Dragðu rauða kónginn í auða dálkinn, eða ýttu á 4 og svo 2.</translation>
    </message>
    <message>
        <source>One card is still face down.</source>
        <translation>Eitt spil er enn á grúfu.</translation>
    </message>
    <message>
        <source>Click it, or press 4.</source>
        <translation>Smelltu á það, eða ýttu á 4.</translation>
    </message>
    <message>
        <source>With every card face up, the rest can play itself.</source>
        <translation>Þegar öll spilin snúa upp gengur afgangurinn af sjálfu sér.</translation>
    </message>
    <message>
        <source>Press Finish, and all the cards go up.</source>
        <translation>Veldu Klára, og þá fara öll spilin upp.</translation>
    </message>
    <message>
        <source>All four foundations are full. You won!</source>
        <translation>Allir fjórir grunnarnir eru fullir. Kapallinn gekk upp!</translation>
    </message>
    <message>
        <source>That is the whole game. If you get stuck, ask for a hint.</source>
        <translation>Þetta er allur galdurinn. Ef þú strandar skaltu biðja um vísbendingu.</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>Fyrsta kennslustundin</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>Skref {number} af {count}</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>Aftur í leikinn þinn</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Spila alvöru leik</translation>
    </message>
</context>
<context>
    <name>Habit</name>
    <message>
        <source>Giving up with a way on</source>
        <translation>Að gefast upp þótt leið sé til</translation>
    </message>
    <message>
        <source>Putting a needed stock card out of reach</source>
        <translation>Að loka á spil sem þarf úr stokknum</translation>
    </message>
    <message>
        <source>Playing stock cards that help nothing</source>
        <translation>Að spila út gagnslausum spilum úr stokknum</translation>
    </message>
    <message>
        <source>Choosing the wrong king or twin</source>
        <translation>Að velja rangan kóng eða tvíbura</translation>
    </message>
    <message>
        <source>Emptying a column with no king in sight</source>
        <translation>Að tæma dálk þótt enginn kóngur sjáist</translation>
    </message>
    <message>
        <source>Giving a stock card another card’s place</source>
        <translation>Að láta spil úr stokknum taka pláss annars</translation>
    </message>
    <message>
        <source>Uncovering the shallower pile</source>
        <translation>Að losa grynnri bunkann</translation>
    </message>
    <message>
        <source>Drawing past a card that you need</source>
        <translation>Að draga fram hjá spili sem þig vantar</translation>
    </message>
    <message>
        <source>Sending cards up too early</source>
        <translation>Að senda spil of snemma upp</translation>
    </message>
    <message>
        <source>Other slips</source>
        <translation>Önnur glöp</translation>
    </message>
    <message numerus="yes">
        <source>It costs you about %n win(s) in 100 games.</source>
        <translation>
            <numerusform>Það kostar þig um %n sigur í 100 leikjum.</numerusform>
            <numerusform>Það kostar þig um %n sigra í 100 leikjum.</numerusform>
        </translation>
    </message>
    <message>
        <source>↘ You do it less often than you did.</source>
        <translation>↘ Þú gerir það sjaldnar en áður.</translation>
    </message>
    <message>
        <source>↗ You do it more often than you did.</source>
        <translation>↗ Þú gerir það oftar en áður.</translation>
    </message>
    <message>
        <source>→ No clear change so far.</source>
        <translation>→ Engin skýr breyting enn.</translation>
    </message>
    <message numerus="yes">
        <source>You did it %n time(s) in your latest {games} games.</source>
        <translation>
            <numerusform>Þú gerðir það %n sinni í síðustu {games} leikjum.</numerusform>
            <numerusform>Þú gerðir það %n sinnum í síðustu {games} leikjum.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Harm</name>
    <message>
        <source>It took the only place for {0:the}.</source>
        <translation>Þar með var ekkert pláss eftir fyrir {0:acc}.</translation>
    </message>
    <message>
        <source>It was needed as a place for {0:the}.</source>
        <translation>Þá var ekki lengur hægt að leggja {0:acc} á spilið.</translation>
    </message>
    <message>
        <source>It covered {0:the}, which could have gone up first.</source>
        <translation>Fyrst hefði mátt færa {0:acc} upp á grunninn.</translation>
    </message>
    <message>
        <source>It covered {0:the}, which was needed back in a column.</source>
        <translation>Þá var ekki lengur hægt að sækja {0:acc} af grunninum.</translation>
    </message>
    <message>
        <source>It put {cards:the} out of reach.</source>
        <translation>Þá var ekki lengur hægt að ná í {cards:acc}.</translation>
    </message>
    <message>
        <source>It left {0:the} out of reach, which the better plan plays.</source>
        <translation>Þá náðist ekki í {0:acc}, eins og gert er í betri áætluninni.</translation>
    </message>
    <message>
        <source>It left {0:the} without a place: the column was needed for {1:the}.</source>
        <translation>Þá vantaði pláss fyrir {0:acc}: dálkinn þurfti undir {1:acc}.</translation>
    </message>
    <message>
        <source>It left {0:the} without a place: the column was needed for {1:the} or {2:the}.</source>
        <translation>Þá vantaði pláss fyrir {0:acc}: dálkinn þurfti undir {1:acc} eða {2:acc}.</translation>
    </message>
    <message>
        <source>It took the only place for {0:the}, which had yet to turn up.</source>
        <translation>Þar með var ekkert pláss eftir fyrir {0:acc}, sem átti eftir að koma upp.</translation>
    </message>
    <message>
        <source>It took the only place for {cards:the}, which were still unseen.</source>
        <translation>Þar með var ekkert pláss eftir fyrir {cards:acc}, sem áttu eftir að koma upp.</translation>
    </message>
    <message numerus="yes">
        <source>It changed which stock cards come up, with %n of them unseen.</source>
        <translation>
            <numerusform>Þá breyttist hvaða spil koma upp úr stokknum, en %n þeirra var enn óséð.</numerusform>
            <numerusform>Þá breyttist hvaða spil koma upp úr stokknum, en %n þeirra voru enn óséð.</numerusform>
        </translation>
    </message>
    <message>
        <source>After it, the coach finds no way to turn another card.</source>
        <translation>Eftir það finnur þjálfarinn enga leið til að snúa upp fleiri spilum.</translation>
    </message>
    <message>
        <source>It went up too early, and has to come back down.</source>
        <translation>Spilið fór of snemma upp og þarf að koma aftur niður.</translation>
    </message>
    <message>
        <source>It came too soon: the better plan moves another card first.</source>
        <translation>Þetta var of snemmt: betri áætlunin færir annað spil fyrst.</translation>
    </message>
    <message>
        <source>It frees no face-down card, and was better left in the waste.</source>
        <translation>Spilið losar ekkert spil á grúfu og var betur geymt í úrganginum.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Rules</source>
        <translation>Reglur</translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation>Lyklar og mús</translation>
    </message>
    <message>
        <source>Keys on the table</source>
        <translation>Lyklar á borðinu</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Mús</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Skipanir</translation>
    </message>
    <message>
        <source>In a review</source>
        <translation>Í yfirferð</translation>
    </message>
    <message>
        <source>About Kapall</source>
        <translation>Um Kapal</translation>
    </message>
    <message>
        <source>Klondike solitaire, with no ads, no account and no network.</source>
        <translation>Klondike-kapall án auglýsinga, innskráningar og nettengingar.</translation>
    </message>
    <message>
        <source>Your games are kept in {folder}.</source>
        <translation>Leikirnir þínir eru geymdir í {folder}.</translation>
    </message>
    <message>
        <source>The translations were written by a language model, and no native speaker has reviewed them. To correct one, open an issue where you got Kapall, with the words as they are and as they should be.</source>
        <translation>Mállíkan skrifaði þýðingarnar og enginn sem hefur málið að móðurmáli hefur lesið þær yfir. Til að leiðrétta þýðingu geturðu skráð ábendingu þar sem þú sóttir Kapal, með textanum eins og hann er og eins og hann ætti að vera.</translation>
    </message>
    <message>
        <source>Built with Qt {qt} and PySide6, under the LGPL.</source>
        <translation>Smíðað með Qt {qt} og PySide6, samkvæmt LGPL-leyfinu.</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <translation>Draga úr stokknum</translation>
    </message>
    <message>
        <source>Pick up from the waste, a column or a foundation</source>
        <translation>Taka upp úr úrgangi, dálki eða grunni</translation>
    </message>
    <message>
        <source>Put down there: W 3, 5 F and 2 6 are each one move</source>
        <translation>Leggja þar niður: W 3, 5 F og 2 6 eru hvert um sig ein hreyfing</translation>
    </message>
    <message>
        <source>Turn a face-down top card</source>
        <translation>Snúa upp spili á grúfu</translation>
    </message>
    <message>
        <source>Step to the next foundation’s card</source>
        <translation>Taka frekar spilið af næsta grunni</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Örvar</translation>
    </message>
    <message>
        <source>Move the focus</source>
        <translation>Færa valrammann</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Bilslá</translation>
    </message>
    <message>
        <source>Pick up or put down</source>
        <translation>Taka upp eða leggja niður</translation>
    </message>
    <message>
        <source>Play as a double-click would</source>
        <translation>Spila eins og með tvísmelli</translation>
    </message>
    <message>
        <source>Put back, close a message, or leave full screen</source>
        <translation>Skila spili, loka skilaboðum eða hætta að fylla skjáinn</translation>
    </message>
    <message>
        <source>Go to the buttons of a message</source>
        <translation>Fara á hnappana í skilaboðum</translation>
    </message>
    <message>
        <source>The move before or after</source>
        <translation>Hreyfingin á undan eða eftir</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Músarhjól</translation>
    </message>
    <message>
        <source>The deal, or the last move</source>
        <translation>Gjöfin eða síðasta hreyfingin</translation>
    </message>
    <message>
        <source>The key moment before or after</source>
        <translation>Lykilatvikið á undan eða eftir</translation>
    </message>
    <message>
        <source>Play the moves, or pause</source>
        <translation>Spila hreyfingarnar eða gera hlé</translation>
    </message>
    <message>
        <source>At a mistake, be shown the better line</source>
        <translation>Sjá betri leiðina við mistök</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Draga til</translation>
    </message>
    <message>
        <source>Move a card or a run</source>
        <translation>Færa spil eða röð</translation>
    </message>
    <message>
        <source>Click, click</source>
        <translation>Smella á spil, svo á reit</translation>
    </message>
    <message>
        <source>Pick a card up, then put it down</source>
        <translation>Taka spil upp og leggja það svo niður</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Tvísmella</translation>
    </message>
    <message>
        <source>Send a card up, or else to its best column</source>
        <translation>Senda spil upp, eða annars í besta dálkinn</translation>
    </message>
    <message>
        <source>Right-click the felt</source>
        <translation>Hægrismella á dúkinn</translation>
    </message>
    <message>
        <source>Send up all safe cards</source>
        <translation>Senda öll örugg spil upp</translation>
    </message>
    <message>
        <source>Hold the right button</source>
        <translation>Halda hægri hnappi niðri</translation>
    </message>
    <message>
        <source>See a covered card whole</source>
        <translation>Sjá allt spilið þótt annað liggi á því</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Grunnar</translation>
    </message>
    <message>
        <source>Tableau: columns 1 to 7</source>
        <translation>Spilaborð: dálkar 1 til 7</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Started</source>
        <translation>Hófst</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Gjöf</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglur</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Úrslit</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Hreyfingar</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tími</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Stig</translation>
    </message>
    <message>
        <source>Won, assisted</source>
        <translation>Unninn með aðstoð</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Unninn</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Solution shown</source>
        <translation>Lausn sýnd</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Í gangi</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Tapaður</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Öll úrslit</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Allar reglur</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Yfirferð</translation>
    </message>
    <message>
        <source>Con&amp;tinue</source>
        <translation>Hal&amp;da áfram</translation>
    </message>
    <message>
        <source>&amp;Deal again</source>
        <translation>&amp;Gefa aftur</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>&amp;Afrita</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>&amp;Vista sem…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Ferill</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this language, in itself.</extracomment>
        <translation>Íslenska</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>is</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>Done</source>
        <translation>Lokið</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Læra</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Næst</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Kennslustundir</translation>
    </message>
    <message>
        <source>&amp;Your mistakes</source>
        <translation>&amp;Mistökin þín</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>Þra&amp;utir</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Kennslustund</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be judged</source>
        <translation>
            <numerusform>Ekki tókst að meta %n leik</numerusform>
            <numerusform>Ekki tókst að meta %n leiki</numerusform>
        </translation>
    </message>
    <message>
        <source>Your habits, accuracy and mistakes come from the other games.</source>
        <translation>Ávanar þínir, nákvæmni og mistök eru fengin úr hinum leikjunum.</translation>
    </message>
    <message>
        <source>An example from your games</source>
        <translation>Dæmi úr leikjunum þínum</translation>
    </message>
    <message>
        <source>Do this next</source>
        <translation>Gerðu þetta næst</translation>
    </message>
    <message>
        <source>Your costliest habit</source>
        <translation>Dýrasti ávaninn þinn</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) to go.</source>
        <translation>
            <numerusform>%n leikur eftir.</numerusform>
            <numerusform>%n leikir eftir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Fer yfir leikina þína…</translation>
    </message>
    <message numerus="yes">
        <source>Finish %n more game(s) under these rules, and Kapall will name it.</source>
        <translation>
            <numerusform>Ljúktu %n leik í viðbót með þessum reglum, og þá nefnir Kapall hann.</numerusform>
            <numerusform>Ljúktu %n leikjum í viðbót með þessum reglum, og þá nefnir Kapall hann.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few games to tell</source>
        <translation>Of fáir leikir til að dæma um</translation>
    </message>
    <message>
        <source>Your accuracy: {share} of your decisions cost little or nothing.</source>
        <translation>Nákvæmni þín: {share} ákvarðana þinna kostuðu lítið eða ekkert.</translation>
    </message>
    <message>
        <source>None worth naming</source>
        <translation>Enginn sem orð er á gerandi</translation>
    </message>
    <message>
        <source>The cure: {rule}</source>
        <translation>Ráðið: {rule}</translation>
    </message>
    <message>
        <source>The rules of the game, by playing them.</source>
        <translation>Reglur kapalsins, lærðar með því að spila.</translation>
    </message>
    <message>
        <source>A position where you went wrong comes back after one, three and seven days, until you have played it right three times.</source>
        <translation>Staða þar sem þér varð á kemur aftur eftir einn, þrjá og sjö daga, þar til þú hefur leyst hana rétt þrisvar.</translation>
    </message>
    <message>
        <source>No mistake is waiting today</source>
        <translation>Engin mistök bíða í dag</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to play right</source>
        <translation>
            <numerusform>%n staða til að leysa rétt</numerusform>
            <numerusform>%n stöður til að leysa rétt</numerusform>
        </translation>
    </message>
    <message>
        <source>You moved {card:the}.</source>
        <translation>Þú færðir {card:acc}.</translation>
    </message>
    <message>
        <source>It cost {share} of a win.</source>
        <translation>Það kostaði {share} af sigri.</translation>
    </message>
    <message>
        <source>It comes back on {day}.</source>
        <translation>Staðan kemur aftur {day}.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Reyna</translation>
    </message>
    <message>
        <source>{right} right of your latest {tried}.</source>
        <translation>{right} rétt af síðustu {tried}.</translation>
    </message>
    <message>
        <source>Not tried yet.</source>
        <translation>Ekki reynt enn.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Þrautir</translation>
    </message>
    <message>
        <source>Each comes from your weakest theme. You have solved {solved} of {count}.</source>
        <translation>Hver þraut er úr þínum veikasta flokki. Þú hefur leyst {solved} af {count}.</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Mistökin þín</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Aftur</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Byrja</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>With this rule, a simulated player’s typical win took {after} moves, down from {before}, and it won no less often.</source>
        <translation>Með þessari reglu fækkaði hreyfingum í dæmigerðum sigri tölvuspilara úr {before} í {after}, og hann vann ekki sjaldnar.</translation>
    </message>
    <message>
        <source>With this rule, a simulated player won {share} more games.</source>
        <translation>Með þessari reglu vann tölvuspilari {share} fleiri leiki.</translation>
    </message>
    <message>
        <source>Do not give up early</source>
        <translation>Ekki gefast upp of snemma</translation>
    </message>
    <message>
        <source>Play on until a whole pass through the stock changes nothing.</source>
        <translation>Haltu áfram þar til heil umferð um stokkinn breytir engu.</translation>
    </message>
    <message>
        <source>Every card that you move changes what the next pass offers. Look at a card that lies on face-down ones, and ask which stock cards would make a place for it.</source>
        <translation>Hvert spil sem þú færir breytir því sem býðst í næstu umferð. Líttu á spil sem liggur á spilum á grúfu og athugaðu hvaða spil úr stokknum gætu búið til pláss fyrir það.</translation>
    </message>
    <message>
        <source>Split a run</source>
        <translation>Kljúfðu röð</translation>
    </message>
    <message>
        <source>Move part of a run, to send up the card under it.</source>
        <translation>Færðu hluta af röð til að senda upp spilið undir honum.</translation>
    </message>
    <message>
        <source>A run need not move whole. Its lower part can go to the other card of the same rank and colour, and leave a card free for its foundation.</source>
        <translation>Röð þarf ekki að færa í heilu lagi. Neðri hlutinn má fara á hitt spilið með sama gildi og lit, og þá losnar spil sem kemst á grunninn.</translation>
    </message>
    <message>
        <source>Hold a card back</source>
        <translation>Bíddu með spilið</translation>
    </message>
    <message>
        <source>Send a card up only when it is safe, or frees a face-down one.</source>
        <translation>Sendu spil aðeins upp ef það er óhætt eða losar spil á grúfu.</translation>
    </message>
    <message>
        <source>A card in a column is a place for another. Aces and twos are always safe to send up; a higher card is safe once no lower one can need it.</source>
        <translation>Spil í dálki er pláss fyrir annað. Ása og tvista er alltaf óhætt að senda upp, en hærra spil ekki fyrr en ekkert lægra getur þurft á því að halda.</translation>
    </message>
    <message>
        <source>Uncover first</source>
        <translation>Losaðu fyrst</translation>
    </message>
    <message>
        <source>Free a face-down card first, unless that spoils a better plan.</source>
        <translation>Losaðu fyrst spil á grúfu, nema það spilli betri áætlun.</translation>
    </message>
    <message>
        <source>Games are lost to the cards that stay face down. A stock card comes round again, so it should seldom get the place that a card on a pile could have.</source>
        <translation>Leikir tapast á spilunum sem verða eftir á grúfu. Spil í stokknum kemur aftur, svo það ætti sjaldan að fá pláss sem spil ofan á bunka gæti fengið.</translation>
    </message>
    <message>
        <source>Two cards often want the same place, and only one gets it. The one that stays should hold as few cards down as it can. Choose another pile only for a gain that you can see.</source>
        <translation>Oft vilja tvö spil sama plássið, en aðeins annað fær það. Það sem situr eftir ætti að liggja á sem fæstum spilum. Veldu annan bunka aðeins ef þú sérð ávinning af því.</translation>
    </message>
    <message>
        <source>Leave a stock card that helps no pile and may be in the way.</source>
        <translation>Geymdu spil í stokknum ef það hjálpar engum bunka og gæti orðið fyrir.</translation>
    </message>
    <message>
        <source>In draw 1, every stock card is there when you need it. Once it is in a column, it covers a place that a hidden card may need. This rule is for draw 1 alone.</source>
        <translation>Þegar eitt er dregið eru öll spil stokksins til taks þegar á þarf að halda. Í dálki tekur spilið pláss sem falið spil gæti þurft. Reglan gildir aðeins þegar eitt er dregið.</translation>
    </message>
    <message>
        <source>Save a pass</source>
        <translation>Sparaðu umferð</translation>
    </message>
    <message>
        <source>Play a stock card as it passes, if it is in no card’s way.</source>
        <translation>Spilaðu spili úr stokknum um leið og það birtist, ef það er ekki fyrir neinu spili.</translation>
    </message>
    <message>
        <source>A card that you draw past costs a whole round of the stock to fetch. Take it now, unless it takes a place that its twin may need, covers a card that will soon go up, or puts a needed card out of reach.</source>
        <translation>Það kostar heila umferð um stokkinn að sækja spil sem þú dregur yfir. Taktu það strax, nema það taki pláss sem tvíburi þess gæti þurft, hylji spil sem fer bráðum upp eða loki á spil sem þú þarft.</translation>
    </message>
    <message>
        <source>The deepest pile first</source>
        <translation>Dýpsti bunkinn fyrst</translation>
    </message>
    <message>
        <source>Given the choice, uncover the pile with most face-down cards.</source>
        <translation>Ef þú átt val skaltu losa bunkann með flest spil á grúfu.</translation>
    </message>
    <message>
        <source>A column for a king</source>
        <translation>Dálkur handa kóngi</translation>
    </message>
    <message>
        <source>Empty a column only when a king is waiting for it.</source>
        <translation>Tæmdu dálk aðeins þegar kóngur bíður eftir honum.</translation>
    </message>
    <message>
        <source>An empty column is of no use without a king, and the cards that leave it take a place that another card may need. The move can wait.</source>
        <translation>Auður dálkur er gagnslaus án kóngs, og spilin sem fara úr honum taka pláss sem annað spil gæti þurft. Hreyfingin má bíða.</translation>
    </message>
    <message>
        <source>Bring a card back</source>
        <translation>Taktu spil til baka</translation>
    </message>
    <message>
        <source>Take a card down from its foundation, to free a face-down one.</source>
        <translation>Taktu spil niður af grunni til að losa spil á grúfu.</translation>
    </message>
    <message>
        <source>The top card of a foundation is still in play. Back in a column, it can be the place that a card on a pile has been waiting for.</source>
        <translation>Efsta spil grunns er enn í leik. Í dálki getur það orðið plássið sem spil ofan á bunka hefur beðið eftir.</translation>
    </message>
    <message>
        <source>Kings and twins</source>
        <translation>Kóngar og tvíburar</translation>
    </message>
    <message>
        <source>Give a stock card the last place of its kind only if that helps a pile.</source>
        <translation>Láttu spil úr stokknum aðeins taka síðasta plássið sinnar tegundar ef það hjálpar bunka.</translation>
    </message>
    <message>
        <source>Twins have the same rank and colour, and want the same places; all four kings want an empty column. The one that you cannot see may lie on face-down cards.</source>
        <translation>Tvíburar hafa sama gildi og lit og vilja sömu pláss; allir fjórir kóngarnir vilja auðan dálk. Sá sem þú sérð ekki gæti legið ofan á spilum á grúfu.</translation>
    </message>
    <message>
        <source>Leave it in the stock</source>
        <translation>Geymdu það í stokknum</translation>
    </message>
    <message>
        <source>The order of the stock</source>
        <translation>Röðin í stokknum</translation>
    </message>
    <message>
        <source>Look through the stock first, and keep playable cards within reach.</source>
        <translation>Farðu fyrst í gegnum stokkinn, og lokaðu ekki á spil sem ganga út.</translation>
    </message>
    <message>
        <source>In draw 3, taking a card shifts all those after it. Point at the waste’s top card, and the strip shows which would go out of reach. If one of those could be played, leave the card, unless a pile needs it.</source>
        <translation>Þegar þrjú eru dregin hliðrast öll spil aftan við það sem þú tekur. Bentu á efsta spil úrgangsins og yfirlitið sýnir hver hætta að koma upp. Ef eitthvert þeirra gengur út skaltu láta spilið vera, nema bunki þurfi á því að halda.</translation>
    </message>
</context>
<context>
    <name>Loss</name>
    <message>
        <source>You turned up every card in the columns.</source>
        <translation>Þú snerir upp öllum spilunum í dálkunum.</translation>
    </message>
    <message numerus="yes">
        <source>You turned up all but %Ln card(s).</source>
        <translation>
            <numerusform>Þú snerir upp öllum spilum nema %Ln.</numerusform>
            <numerusform>Þú snerir upp öllum spilum nema %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got %Ln card(s) onto the foundations.</source>
        <translation>
            <numerusform>Þú komst %Ln spili upp á grunnana.</numerusform>
            <numerusform>Þú komst %Ln spilum upp á grunnana.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You turned up %Ln face-down card(s).</source>
        <translation>
            <numerusform>Þú snerir upp %Ln spili sem lá á grúfu.</numerusform>
            <numerusform>Þú snerir upp %Ln spilum sem lágu á grúfu.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MAC_APPLICATION_MENU</name>
    <message>
        <source>About %1</source>
        <translation>Um %1</translation>
    </message>
    <message>
        <source>Preferences...</source>
        <translation>Stillingar...</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Þjónustur</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>Fela %1</translation>
    </message>
    <message>
        <source>Hide Others</source>
        <translation>Fela önnur forrit</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Sýna allt</translation>
    </message>
    <message>
        <source>Quit %1</source>
        <translation>Hætta í %1</translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Leikur</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>H&amp;reyfing</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>Þ&amp;jálfari</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hjálp</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Draw from the stock.</source>
        <translation>Dragðu úr stokknum.</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <translation>Snúðu úrganginum við.</translation>
    </message>
    <message>
        <source>Turn the top card of column {column}.</source>
        <translation>Snúðu upp spilinu í dálki {column}.</translation>
    </message>
    <message>
        <source>Move {card:the} to its foundation.</source>
        <translation>Færðu {card:acc} upp á grunninn.</translation>
    </message>
    <message>
        <source>Move {card:the} onto {target:the}.</source>
        <translation>Færðu {card:acc} á {target:acc}.</translation>
    </message>
    <message>
        <source>Move {card:the} to column {column}.</source>
        <translation>Færðu {card:acc} í dálk {column}.</translation>
    </message>
    <message>
        <source>The waste is turned over.</source>
        <translation>Úrganginum var snúið við.</translation>
    </message>
    <message>
        <source>Drew {card:the}.</source>
        <translation>Þú dróst {card:acc}.</translation>
    </message>
    <message>
        <source>Turned up {card:the} in column {column}.</source>
        <translation>Upp kom {card:name} í dálki {column}.</translation>
    </message>
    <message>
        <source>{card:Name} to its foundation.</source>
        <translation>{card:Name} upp á grunninn.</translation>
    </message>
    <message>
        <source>{card:Name} to column {column}.</source>
        <translation>{card:Name} í dálk {column}.</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Something went wrong ({summary}), but your game is safe. See {log}.</source>
        <translation>Eitthvað fór úrskeiðis ({summary}) en leiknum þínum er óhætt. Sjá {log}.</translation>
    </message>
    <message>
        <source>When should the change begin?</source>
        <translation>Hvenær á breytingin að taka gildi?</translation>
    </message>
    <message>
        <source>Now, with a new game</source>
        <translation>Núna, með nýjum leik</translation>
    </message>
    <message>
        <source>With the next game</source>
        <translation>Í næsta leik</translation>
    </message>
    <message>
        <source>New to Klondike? A first lesson takes a few minutes.</source>
        <translation>Kanntu ekki kapalinn? Fyrsta kennslustundin tekur fáeinar mínútur.</translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation>Kenndu mér</translation>
    </message>
    <message>
        <source>Import my records…</source>
        <translation>Flytja inn gögnin mín…</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>Fara aftur í hann</translation>
    </message>
    <message>
        <source>Your last game was not finished.</source>
        <translation>Síðasta leik var ekki lokið.</translation>
    </message>
    <message>
        <source>Shall Kapall turn face-down cards for you?</source>
        <translation>Á Kapall að snúa spilum á grúfu upp fyrir þig?</translation>
    </message>
    <message>
        <source>Shall Kapall send cards up for you, once no other card can need them?</source>
        <translation>Á Kapall að senda spil upp fyrir þig þegar ekkert annað spil þarf á þeim að halda?</translation>
    </message>
    <message>
        <source>Yes, please</source>
        <translation>Já, takk</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nei, takk</translation>
    </message>
    <message>
        <source>The clock waits for you.</source>
        <translation>Klukkan bíður eftir þér.</translation>
    </message>
    <message>
        <source>There is still a way on, with the cards that you have seen.</source>
        <translation>Það er enn til leið áfram með spilunum sem þú hefur séð.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Sýndu mér</translation>
    </message>
    <message>
        <source>Never tell me</source>
        <translation>Aldrei láta vita</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reyna aftur</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Spóla til baka</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lausn</translation>
    </message>
    <message>
        <source>Cannot save just now ({reason}). Play on: saving catches up once it can.</source>
        <translation>Ekki er hægt að vista núna ({reason}). Haltu áfram: allt verður vistað um leið og hægt er.</translation>
    </message>
    <message>
        <source>Your saved games are from a newer Kapall and are left untouched, so nothing that you play now is saved.</source>
        <translation>Vistuðu leikirnir þínir eru úr nýrri útgáfu Kapals og eru látnir óhreyfðir, svo það sem þú spilar núna vistast ekki.</translation>
    </message>
    <message>
        <source>Your saved games could not be upgraded ({reason}) and are left untouched, so nothing that you play now is saved.</source>
        <translation>Ekki tókst að uppfæra vistuðu leikina þína ({reason}). Þeir eru látnir óhreyfðir, svo það sem þú spilar núna vistast ekki.</translation>
    </message>
    <message numerus="yes">
        <source>Another file had taken the place of your saved games. Kapall has joined in %Ln game(s) from its backup, so you have the games of both.</source>
        <translation>
            <numerusform>Önnur skrá var komin í stað vistuðu leikjanna þinna. Kapall bætti við %Ln leik úr öryggisafritinu, svo að þú átt leikina úr báðum.</numerusform>
            <numerusform>Önnur skrá var komin í stað vistuðu leikjanna þinna. Kapall bætti við %Ln leikjum úr öryggisafritinu, svo að þú átt leikina úr báðum.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have gone back to a backup. What you had before is kept as {name}.</source>
        <translation>Þú hefur snúið aftur til öryggisafrits. Það sem þú áttir áður er geymt sem {name}.</translation>
    </message>
    <message>
        <source>The file of saved games was missing.</source>
        <translation>Skrána með vistuðu leikjunum vantaði.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged, and is kept as {name}.</source>
        <translation>Skráin með vistuðu leikjunum var skemmd og er geymd sem {name}.</translation>
    </message>
    <message>
        <source>This game goes on from its last readable move.</source>
        <translation>Þessi leikur heldur áfram frá síðustu læsilegu hreyfingunni.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could be read from it.</source>
        <translation>
            <numerusform>Úr henni tókst að lesa %Ln leik.</numerusform>
            <numerusform>Úr henni tókst að lesa %Ln leiki.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) came back from the backup of {day}.</source>
        <translation>
            <numerusform>%Ln leikur fékkst úr öryggisafritinu frá {day}.</numerusform>
            <numerusform>%Ln leikir fengust úr öryggisafritinu frá {day}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every card is face up, and the rest can play itself.</source>
        <translation>Öll spil snúa upp og kapallinn getur klárað sig sjálfur.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Halda áfram</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Hlé</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stöðva</translation>
    </message>
    <message>
        <source>Turn it</source>
        <translation>Snúa upp</translation>
    </message>
    <message>
        <source>Turn over</source>
        <translation>Snúa við</translation>
    </message>
    <message>
        <source>Draw and play</source>
        <translation>Draga og færa</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Færa</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Draga</translation>
    </message>
</context>
<context>
    <name>Open</name>
    <message>
        <source>Open</source>
        <translation>Opna</translation>
    </message>
    <message>
        <source>&amp;Number, text or file</source>
        <translation>&amp;Númer, texti eða skrá</translation>
    </message>
    <message>
        <source>&amp;Set up a position</source>
        <translation>&amp;Stilla upp stöðu</translation>
    </message>
    <message>
        <source>A deal number, a game or a position</source>
        <translation>Númer gjafar, leikur eða staða</translation>
    </message>
    <message>
        <source>Choose a &amp;file…</source>
        <translation>&amp;Velja skrá…</translation>
    </message>
    <message>
        <source>Type a deal number, or paste a game, a board or another solver’s position. In a board, ? is a card that you do not know.</source>
        <translation>Sláðu inn númer gjafar, eða límdu inn leik, borð eða stöðu úr öðru forriti. Í borði stendur ? fyrir spil sem þú þekkir ekki.</translation>
    </message>
    <message>
        <source>The present pass</source>
        <translation>Umferðin sem stendur yfir</translation>
    </message>
    <message>
        <source>There is nothing to open yet.</source>
        <translation>Það er ekkert að opna enn.</translation>
    </message>
    <message>
        <source>The position is ready to open.</source>
        <translation>Staðan er tilbúin.</translation>
    </message>
</context>
<context>
    <name>Peeking</name>
    <message>
        <source>Look at the hidden cards?</source>
        <translation>Viltu kíkja á földu spilin?</translation>
    </message>
    <message>
        <source>This looks at the hidden cards.</source>
        <translation>Þetta kíkir á földu spilin.</translation>
    </message>
    <message>
        <source>Look at these moves?</source>
        <translation>Viltu sjá þessar hreyfingar?</translation>
    </message>
    <message>
        <source>These are moves in the deal that you are playing.</source>
        <translation>Þetta eru hreyfingar í gjöfinni sem þú ert að spila.</translation>
    </message>
    <message>
        <source>You can still win the game, but it will count as assisted and set no record, and so will any later attempt at this deal.</source>
        <translation>Þú getur enn unnið leikinn en hann telst þá unninn með aðstoð og setur ekki met. Sama gildir um síðari tilraunir við þessa gjöf.</translation>
    </message>
    <message>
        <source>Hint is always free: it sees only what you see.</source>
        <translation>Vísbending kostar aldrei neitt: hún sér aðeins það sem þú sérð.</translation>
    </message>
    <message>
        <source>&amp;Look</source>
        <translation>&amp;Kíkja</translation>
    </message>
    <message>
        <source>&amp;Do not ask again</source>
        <translation>&amp;Ekki spyrja aftur</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Or type: 7h</source>
        <translation>Eða ritaðu: 7h</translation>
    </message>
    <message>
        <source>Type a rank and a suit, such as 7h, 10s or qd.</source>
        <translation>Sláðu inn gildi og sort, til dæmis 7h, 10s, dt eða gl.</translation>
    </message>
    <message>
        <source>Which card came up in column {column}?</source>
        <translation>Hvaða spil kom upp í dálki {column}?</translation>
    </message>
    <message>
        <source>Which card did you draw?</source>
        <translation>Hvaða spil dróstu?</translation>
    </message>
    <message>
        <source>And which card lies on top?</source>
        <translation>Og hvaða spil liggur efst?</translation>
    </message>
    <message>
        <source>Which card lies on that one?</source>
        <translation>Hvaða spil liggur ofan á því?</translation>
    </message>
    <message>
        <source>Which of the cards that you drew lies lowest?</source>
        <translation>Hvert spilanna sem þú dróst liggur neðst?</translation>
    </message>
    <message>
        <source>{card:Name} has been seen already. Which card is it?</source>
        <translation>{card:Name} hefur þegar sést. Hvaða spil er þetta?</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>A picture for the backs</source>
        <translation>Mynd á bakhliðarnar</translation>
    </message>
    <message>
        <source>A picture for the table</source>
        <translation>Mynd á borðið</translation>
    </message>
    <message>
        <source>Cannot read {name}: {cause}.</source>
        <translation>Ekki tókst að lesa {name}: {cause}.</translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png *.webp)</source>
        <translation>Myndir (*.jpg *.jpeg *.png *.webp)</translation>
    </message>
    <message>
        <source>{name} is not a JPEG, PNG or WebP picture.</source>
        <translation>{name} er ekki JPEG-, PNG- eða WebP-mynd.</translation>
    </message>
    <message>
        <source>{name} is cut short or damaged.</source>
        <translation>Skráin {name} er skemmd eða það vantar aftan á hana.</translation>
    </message>
    <message>
        <source>{name} is past the limit of {size} MB or {pixels} megapixels.</source>
        <translation>{name} er yfir hámarkinu, sem er {size} MB eða {pixels} megapixlar.</translation>
    </message>
    <message>
        <source>Drag the frame, or move it with the arrow keys.</source>
        <translation>Dragðu rammann, eða færðu hann með örvalyklunum.</translation>
    </message>
    <message>
        <source>&amp;Zoom:</source>
        <translation>S&amp;tækkun:</translation>
    </message>
    <message>
        <source>Cannot remove the picture: {cause}.</source>
        <translation>Ekki tókst að fjarlægja myndina: {cause}.</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message>
        <source>Stock</source>
        <translation>Stokkur</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Úrgangur</translation>
    </message>
    <message>
        <source>{suit} foundation</source>
        <translation>{suit}grunnur</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Dálkur {number}</translation>
    </message>
    <message>
        <source>Pass {number} of {limit}</source>
        <translation>Umferð {number} af {limit}</translation>
    </message>
</context>
<context>
    <name>Plan</name>
    <message numerus="yes">
        <source>and %n more step(s)</source>
        <translation>
            <numerusform>og %n skref í viðbót</numerusform>
            <numerusform>og %n skref í viðbót</numerusform>
        </translation>
    </message>
    <message>
        <source>Step {letter}: {step}</source>
        <translation>Skref {letter}: {step}</translation>
    </message>
    <message numerus="yes">
        <source>%n more step(s) follow.</source>
        <translation>
            <numerusform>Svo kemur %n skref í viðbót.</numerusform>
            <numerusform>Svo koma %n skref í viðbót.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw once for {card:the}.</source>
        <translation>Dragðu einu sinni til að ná í {card:acc}.</translation>
    </message>
    <message>
        <source>Draw twice for {card:the}.</source>
        <translation>Dragðu tvisvar til að ná í {card:acc}.</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n time(s) for {card:the}.</source>
        <translation>
            <numerusform>Dragðu %n sinni til að ná í {card:acc}.</numerusform>
            <numerusform>Dragðu %n sinnum til að ná í {card:acc}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move it to its foundation.</source>
        <translation>Færðu spilið upp á grunninn.</translation>
    </message>
    <message>
        <source>Move it onto {target:the}.</source>
        <translation>Færðu spilið á {target:acc}.</translation>
    </message>
    <message>
        <source>Move it to column {column}.</source>
        <translation>Færðu spilið í dálk {column}.</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>dragðu</translation>
    </message>
    <message>
        <source>draw twice</source>
        <translation>dragðu tvisvar</translation>
    </message>
    <message numerus="yes">
        <source>draw %n time(s)</source>
        <translation>
            <numerusform>dragðu %n sinni</numerusform>
            <numerusform>dragðu %n sinnum</numerusform>
        </translation>
    </message>
    <message>
        <source>turn a card in column {column}</source>
        <translation>snúðu upp spili í dálki {column}</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>easy</source>
        <translation>létt</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>miðlungs</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>þung</translation>
    </message>
    <message>
        <source>Puzzle, {difficulty}</source>
        <translation>Þraut, {difficulty}</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <translation>Mappa</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Skrá</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Drif</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Óþekkt</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Leita í:</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>Leita í:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>&amp;Skráarheiti:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>&amp;Tegund:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Tegund:</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Opna</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Vista</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>V&amp;elja</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Til baka</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Áfram</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Fara til baka</translation>
    </message>
    <message>
        <source>Go forward</source>
        <translation>Fara áfram</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>Yfirmappa</translation>
    </message>
    <message>
        <source>Go to the parent directory</source>
        <translation>Fara í yfirmöppuna</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>Búa til nýja möppu</translation>
    </message>
    <message>
        <source>Create a New Folder</source>
        <translation>Búa til nýja möppu</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>Listi</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>Ítarlegur listi</translation>
    </message>
    <message>
        <source>Change to list view mode</source>
        <translation>Sýna sem lista</translation>
    </message>
    <message>
        <source>Change to detail view mode</source>
        <translation>Sýna sem ítarlegan lista</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>Hliðarstika</translation>
    </message>
    <message>
        <source>List of places and bookmarks</source>
        <translation>Staðir og bókamerki</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Skrár</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>Endur&amp;nefna</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eyða</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eyða</translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>Sýna &amp;faldar skrár</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>Ný &amp;mappa</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Ný mappa</translation>
    </message>
    <message>
        <source>Show </source>
        <translation>Sýna </translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Fjarlægja</translation>
    </message>
    <message>
        <source>Recent Places</source>
        <translation>Nýlegir staðir</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 er þegar til.
Viltu skrifa yfir skrána?</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
Skráin fannst ekki.
Athugaðu hvort heitið sé rétt.</translation>
    </message>
    <message>
        <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
        <translation>%1
Mappan fannst ekki.
Athugaðu hvort heitið sé rétt.</translation>
    </message>
    <message>
        <source>Are you sure you want to delete &apos;%1&apos;?</source>
        <translation>Viltu örugglega eyða „%1“?</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Name</source>
        <translation>Heiti</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Stærð</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tegund</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Breytt</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Tölva</translation>
    </message>
    <message>
        <source>My Computer</source>
        <translation>Tölvan mín</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation>Í &amp;lagi</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Hætta við</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Loka</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Vista</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Afturkalla</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Endurtaka</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Klippa</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>A&amp;frita</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Líma</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eyða</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Velja allt</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>Í lagi</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hætta við</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Loka</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Já</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Nei</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Opna</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Vista</translation>
    </message>
</context>
<context>
    <name>QScrollBar</name>
    <message>
        <source>Scroll here</source>
        <translation>Skruna hingað</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Efst</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Neðst</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>Síða upp</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>Síða niður</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>Skruna upp</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Skruna niður</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Vinstri jaðar</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Hægri jaðar</translation>
    </message>
    <message>
        <source>Page left</source>
        <translation>Síða til vinstri</translation>
    </message>
    <message>
        <source>Page right</source>
        <translation>Síða til hægri</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translation>Skruna til vinstri</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translation>Skruna til hægri</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Afturkalla</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Endurtaka</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Klippa</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>A&amp;frita</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Líma</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eyða</translation>
    </message>
    <message>
        <source>Copy &amp;Link Location</source>
        <translation>Afrita &amp;tengil</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Velja allt</translation>
    </message>
</context>
<context>
    <name>Quiz</name>
    <message>
        <source>Find the best way to free a face-down card.</source>
        <translation>Finndu bestu leiðina til að losa spil á grúfu.</translation>
    </message>
    <message>
        <source>Try another.</source>
        <translation>Reyndu aðra.</translation>
    </message>
    <message numerus="yes">
        <source>Drawing past {card:the} would have cost %n more move(s).</source>
        <translation>
            <numerusform>Að draga yfir {card:acc} hefði kostað %n hreyfingu í viðbót.</numerusform>
            <numerusform>Að draga yfir {card:acc} hefði kostað %n hreyfingar í viðbót.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your move in the game: {move}. {harm}</source>
        <translation>Hreyfingin þín í leiknum: {move}. {harm}</translation>
    </message>
    <message>
        <source>The trap: {move}. {harm}</source>
        <translation>Gildran: {move}. {harm}</translation>
    </message>
    <message numerus="yes">
        <source>That way takes %n more move(s).</source>
        <translation>
            <numerusform>Sú leið er %n hreyfingu lengri.</numerusform>
            <numerusform>Sú leið er %n hreyfingum lengri.</numerusform>
        </translation>
    </message>
    <message>
        <source>That move cut your chance from {before} to {after}.</source>
        <translation>Við þá hreyfingu féllu líkurnar úr {before} í {after}.</translation>
    </message>
    <message>
        <source>Nothing lost so far. Go on.</source>
        <translation>Ekkert hefur tapast enn. Haltu áfram.</translation>
    </message>
    <message>
        <source>You made the move in red here. Can you find a better way?</source>
        <translation>Hér gerðir þú rauðu hreyfinguna. Finnurðu betri leið?</translation>
    </message>
    <message>
        <source>Free a face-down card, and draw no more than you must.</source>
        <translation>Losaðu spil á grúfu, og dragðu ekki oftar en þarf.</translation>
    </message>
    <message>
        <source>The table shows the best that is left.</source>
        <translation>Borðið sýnir skástu leiðina sem er eftir.</translation>
    </message>
    <message>
        <source>A draw only puts it off. There is a card to move first.</source>
        <translation>Að draga frestar því bara. Fyrst þarf að færa spil.</translation>
    </message>
    <message>
        <source>That is the move that you made in the game.</source>
        <translation>Þetta er hreyfingin sem þú gerðir í leiknum.</translation>
    </message>
    <message>
        <source>Right! The coach plays it the same way.</source>
        <translation>Rétt! Þjálfarinn fer eins að.</translation>
    </message>
    <message>
        <source>Right! That is about as good as the coach’s way.</source>
        <translation>Rétt! Þetta er álíka gott og leið þjálfarans.</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <translation>Sýndu &amp;mér</translation>
    </message>
    <message>
        <source>S&amp;kip</source>
        <translation>&amp;Sleppa</translation>
    </message>
    <message>
        <source>Position {number} of {count}</source>
        <translation>Staða {number} af {count}</translation>
    </message>
    <message>
        <source>From one of your own games</source>
        <translation>Úr einum af leikjunum þínum</translation>
    </message>
    <message>
        <source>You gave this game up, with a way on</source>
        <translation>Hér gafstu upp, þótt leið væri fær</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Lokið</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Næsta</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>The chance would fall to {odds}.</source>
        <translation>Líkurnar myndu lækka í {odds}.</translation>
    </message>
    <message>
        <source>The plan ends by turning a card in column {column}.</source>
        <translation>Áætlunin endar á því að snúa upp spili í dálki {column}.</translation>
    </message>
    <message>
        <source>The plan wins the game.</source>
        <translation>Með þessari áætlun gengur kapallinn upp.</translation>
    </message>
    <message numerus="yes">
        <source>The plan sends %n more card(s) up, and ends there.</source>
        <translation>
            <numerusform>Áætlunin kemur %n spili í viðbót upp á grunn, og lengra nær hún ekki.</numerusform>
            <numerusform>Áætlunin kemur %n spilum í viðbót upp á grunn, og lengra nær hún ekki.</numerusform>
        </translation>
    </message>
    <message>
        <source>That frees a face-down card in column {column}.</source>
        <translation>Þá má snúa upp spili í dálki {column}.</translation>
    </message>
    <message>
        <source>That empties a column for {0:the}.</source>
        <translation>Þá losnar dálkur fyrir {0:acc}.</translation>
    </message>
    <message>
        <source>That makes a place for {0:the}.</source>
        <translation>Þá opnast pláss fyrir {0:acc}.</translation>
    </message>
    <message>
        <source>That lets {0:the} move, which frees {1:the}.</source>
        <translation>Þá geturðu fært {0:acc} og losað {1:acc}.</translation>
    </message>
    <message>
        <source>That frees {0:the} for its foundation.</source>
        <translation>Það losar {0:acc}, sem á að fara upp á grunninn.</translation>
    </message>
    <message>
        <source>That opens the way up for {0:the}.</source>
        <translation>Þá opnast leiðin upp fyrir {0:acc}.</translation>
    </message>
    <message>
        <source>That lets you bring {0:the} back down.</source>
        <translation>Þá geturðu sótt {0:acc} af grunninum.</translation>
    </message>
    <message>
        <source>That frees {0:the}, which lies under it.</source>
        <translation>Það losar {0:acc}, sem liggur undir.</translation>
    </message>
    <message>
        <source>That brings {0:the} within reach.</source>
        <translation>Þá geturðu náð í {0:acc}.</translation>
    </message>
    <message>
        <source>That empties column {column}.</source>
        <translation>Það tæmir dálk {column}.</translation>
    </message>
    <message>
        <source>This is the last pass, and a draw would cover it.</source>
        <translation>Þetta er síðasta umferðin og spilið lendir undir ef þú dregur.</translation>
    </message>
    <message>
        <source>The card under {0:the} can only be {1:the}, so it can wait.</source>
        <translation>Ekkert liggur á að færa {0:acc}: þú átt aðeins eftir að finna {1:acc}.</translation>
    </message>
    <message>
        <source>Seeing it costs nothing.</source>
        <translation>Það kostar ekkert að sjá það.</translation>
    </message>
    <message numerus="yes">
        <source>No single move frees a card, and %n card(s) of the stock are unseen.</source>
        <translation>
            <numerusform>Engin ein hreyfing losar spil, og %n spil í stokknum er óséð.</numerusform>
            <numerusform>Engin ein hreyfing losar spil, og %n spil í stokknum eru óséð.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look before you play: %n card(s) of the stock are unseen.</source>
        <translation>
            <numerusform>Skoðaðu fyrst: %n spil í stokknum er óséð.</numerusform>
            <numerusform>Skoðaðu fyrst: %n spil í stokknum eru óséð.</numerusform>
        </translation>
    </message>
    <message>
        <source>Taking {0:the} now would put {1:the} out of reach.</source>
        <translation>Ef þú tekur {0:acc} núna nærðu ekki í {1:acc}.</translation>
    </message>
    <message>
        <source>Moving {0:the} first would leave no place for {1:the}.</source>
        <translation>Ef þú færir {0:acc} fyrst er ekkert pláss fyrir {1:acc}.</translation>
    </message>
    <message>
        <source>Moving {0:the} first would cover {1:the}, which is to go up.</source>
        <translation>Ef þú færir {0:acc} fyrst lokarðu {1:acc} inni, sem á að fara upp.</translation>
    </message>
    <message>
        <source>Moving {0:the} now would take the only place for {1:the}, which may come from the stock.</source>
        <translation>Ef þú færir {0:acc} núna er ekkert pláss fyrir {1:acc}, sem gæti komið úr stokknum.</translation>
    </message>
    <message>
        <source>Moving {0:the} first would lower the chance to {odds}.</source>
        <translation>Ef þú færir {0:acc} fyrst lækka líkurnar í {odds}.</translation>
    </message>
    <message>
        <source>The coach rates moving {0:the} first a little lower.</source>
        <translation>Þjálfarinn metur það örlítið lakara að færa {0:acc} fyrst.</translation>
    </message>
    <message>
        <source>You can still move {0:the} afterwards.</source>
        <translation>Þú getur enn fært {0:acc} á eftir.</translation>
    </message>
    <message>
        <source>Playing {0:the} would take the only place for {1:the}.</source>
        <translation>Ef þú leggur {0:acc} niður er ekkert pláss eftir fyrir {1:acc}.</translation>
    </message>
    <message>
        <source>Taking it as it passes can save a round of the stock.</source>
        <translation>Það getur sparað heila umferð að taka spilið í leiðinni.</translation>
    </message>
    <message>
        <source>Go for {0:the}.</source>
        <translation>Náðu í {0:acc}.</translation>
    </message>
    <message>
        <source>No card needs it to build on.</source>
        <translation>Ekkert spil þarf að leggjast á það.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Only a king can start an empty column.</source>
        <translation>Aðeins kóngur má fara í auðan dálk.</translation>
    </message>
    <message>
        <source>A card goes on the next higher one.</source>
        <translation>Spil fer á spil sem er einu hærra.</translation>
    </message>
    <message>
        <source>Red goes on black, and black on red.</source>
        <translation>Rautt fer á svart og svart á rautt.</translation>
    </message>
    <message>
        <source>Turn the face-down card first.</source>
        <translation>Snúðu fyrst spilinu sem er á grúfu.</translation>
    </message>
    <message>
        <source>A foundation starts with its ace.</source>
        <translation>Grunnur byrjar á ásnum.</translation>
    </message>
    <message>
        <source>A foundation takes its suit in order.</source>
        <translation>Grunnur tekur sína sort í réttri röð.</translation>
    </message>
    <message>
        <source>The cards on it must move first.</source>
        <translation>Spilin ofan á því þurfa að fara fyrst.</translation>
    </message>
    <message>
        <source>No card goes back to the stock or the waste.</source>
        <translation>Spil fer ekki aftur í stokkinn eða úrganginn.</translation>
    </message>
    <message>
        <source>That card has no place just now.</source>
        <translation>Það er ekkert pláss fyrir þetta spil núna.</translation>
    </message>
    <message>
        <source>There is no card to take there.</source>
        <translation>Þar er ekkert spil að taka.</translation>
    </message>
    <message>
        <source>That was the last pass through the stock.</source>
        <translation>Þetta var síðasta umferðin um stokkinn.</translation>
    </message>
    <message>
        <source>The stock is used up.</source>
        <translation>Stokkurinn er búinn.</translation>
    </message>
    <message>
        <source>That is allowed, but try the marked move.</source>
        <translation>Þetta má, en prófaðu merktu hreyfinguna.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>To the deal</source>
        <translation>Fara á byrjun</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Fyrri hreyfing</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spila</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Næsta hreyfing</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Fara á enda</translation>
    </message>
    <message>
        <source>H&amp;ide the cards again</source>
        <translation>Hylja &amp;földu spilin</translation>
    </message>
    <message>
        <source>Look at the h&amp;idden cards</source>
        <translation>Kíkja á &amp;földu spilin</translation>
    </message>
    <message>
        <source>&amp;Your game</source>
        <translation>Leikurinn þ&amp;inn</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Hlé</translation>
    </message>
    <message>
        <source>&amp;Back to the review</source>
        <translation>&amp;Aftur í yfirferð</translation>
    </message>
    <message>
        <source>Accuracy {share}</source>
        <translation>Nákvæmni {share}</translation>
    </message>
    <message>
        <source>&amp;Try from here</source>
        <translation>&amp;Prófa héðan</translation>
    </message>
    <message>
        <source>&amp;Solution</source>
        <translation>Lau&amp;sn</translation>
    </message>
    <message>
        <source>Chance of winning, from the cards seen</source>
        <translation>Vinningslíkur miðað við spilin sem þú hafðir séð</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Vinningslíkur</translation>
    </message>
    <message>
        <source>The solver’s win</source>
        <translation>Vinningsleiðin</translation>
    </message>
    <message>
        <source>You won it this time. It was only a try, so nothing is counted.</source>
        <translation>Núna gekk hann upp. Þetta var bara tilraun, svo hún telst ekki með.</translation>
    </message>
    <message>
        <source>Play on as you like: nothing here is stored or counted.</source>
        <translation>Spilaðu áfram að vild: ekkert hér vistast eða telst með.</translation>
    </message>
    <message>
        <source>Looking through the game…</source>
        <translation>Fer yfir leikinn…</translation>
    </message>
    <message>
        <source>A win, though move {move} put it at risk.</source>
        <translation>Sigur, þótt hreyfing {move} hafi stefnt honum í hættu.</translation>
    </message>
    <message>
        <source>This is how it can be won, from move {move} on.</source>
        <translation>Svona er hægt að vinna, frá og með hreyfingu {move}.</translation>
    </message>
    <message>
        <source>A win, and the coach finds no mistake in it.</source>
        <translation>Sigur, og þjálfarinn finnur engin mistök.</translation>
    </message>
    <message>
        <source>Move {move} cost you most.</source>
        <translation>Hreyfing {move} var þér dýrkeyptust.</translation>
    </message>
    <message>
        <source>A win, and the coach finds no clear mistake in it.</source>
        <translation>Sigur, og þjálfarinn finnur engin augljós mistök.</translation>
    </message>
    <message>
        <source>As the hidden cards lay, this deal could not be won.</source>
        <translation>Eins og földu spilin lágu var ekki hægt að vinna þessa gjöf.</translation>
    </message>
    <message>
        <source>As the hidden cards lay, there was no win after move {move}. The coach, which cannot see them, would have made that move too.</source>
        <translation>Eins og földu spilin lágu var ekki hægt að vinna eftir hreyfingu {move}. Þjálfarinn, sem sér þau ekki, hefði gert það sama.</translation>
    </message>
    <message>
        <source>As the hidden cards lay, there was no win after move {move}.</source>
        <translation>Eins og földu spilin lágu var ekki hægt að vinna eftir hreyfingu {move}.</translation>
    </message>
    <message>
        <source>As the hidden cards lie, this game can still be won.</source>
        <translation>Eins og földu spilin liggja er enn hægt að vinna þennan leik.</translation>
    </message>
    <message>
        <source>You played it well, but were unlucky to turn up {card:the}.</source>
        <translation>Þú spilaðir vel en það var óheppni að fá {card:acc} upp.</translation>
    </message>
    <message>
        <source>You played it well, but the stock was against you.</source>
        <translation>Þú spilaðir vel en stokkurinn var þér óhagstæður.</translation>
    </message>
    <message>
        <source>The solver could not settle whether or where this was lost.</source>
        <translation>Leitin náði ekki að skera úr um hvort eða hvar leikurinn tapaðist.</translation>
    </message>
    <message>
        <source>The deal.</source>
        <translation>Upphafsstaðan.</translation>
    </message>
    <message>
        <source>Better: {advice}</source>
        <translation>Betri kostur: {advice}</translation>
    </message>
    <message>
        <source>The solver’s win starts here.</source>
        <translation>Hér hefst vinningsleiðin.</translation>
    </message>
    <message>
        <source>You gave up with a {odds} chance still to win.</source>
        <translation>Þú gafst upp þótt enn væru {odds} líkur á sigri.</translation>
    </message>
    <message>
        <source>Some hidden cards are unknown, so Kapall cannot say if this could be won.</source>
        <translation>Sum földu spilanna eru óþekkt og því veit Kapall ekki hvort hægt var að vinna.</translation>
    </message>
    <message>
        <source>{praise} As for your move in the game: {harm}</source>
        <translation>{praise} Um hreyfinguna þína í leiknum: {harm}</translation>
    </message>
    <message>
        <source>The game is won.</source>
        <translation>Kapallinn er genginn upp.</translation>
    </message>
    <message>
        <source>{card:Name} onto {target:the}.</source>
        <translation>{card:Name} á {target:acc}.</translation>
    </message>
    <message>
        <source>You gave up here, with a {before} chance still to win.</source>
        <translation>Hér gafstu upp þótt enn væru {before} líkur á sigri.</translation>
    </message>
    <message>
        <source>Can you find the way on?</source>
        <translation>Finnurðu leiðina áfram?</translation>
    </message>
    <message>
        <source>A mistake: it cut your chance from {before} to {after}.</source>
        <translation>Mistök: líkurnar féllu úr {before} í {after}.</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>Finnurðu betri hreyfingu?</translation>
    </message>
    <message>
        <source>A doubtful move.</source>
        <translation>Vafasöm hreyfing.</translation>
    </message>
    <message>
        <source>Doubtful: it cut your chance from {before} to about {after}.</source>
        <translation>Vafasamt: líkurnar lækkuðu úr {before} í um {after}.</translation>
    </message>
    <message>
        <source>You took back a move here, “{played}”, that would have cost {share} of a win. “{better}” was better.</source>
        <translation>Hér afturkallaðirðu hreyfinguna „{played}“, sem hefði kostað {share} af sigri. „{better}“ var betra.</translation>
    </message>
    <message>
        <source>Good luck: your chance rose from {before} to {after}.</source>
        <translation>Heppni: líkurnar hækkuðu úr {before} í {after}.</translation>
    </message>
    <message>
        <source>Bad luck: your chance fell from {before} to {after}.</source>
        <translation>Óheppni: líkurnar féllu úr {before} í {after}.</translation>
    </message>
    <message>
        <source>Good luck in the stock: your chance rose from {before} to {after}.</source>
        <translation>Heppni með stokkinn: líkurnar hækkuðu úr {before} í {after}.</translation>
    </message>
    <message>
        <source>Bad luck in the stock: your chance fell from {before} to {after}.</source>
        <translation>Óheppni með stokkinn: líkurnar féllu úr {before} í {after}.</translation>
    </message>
    <message>
        <source>Second try</source>
        <translation>Önnur tilraun</translation>
    </message>
    <message>
        <source>No move has been made.</source>
        <translation>Engin hreyfing hefur verið gerð.</translation>
    </message>
    <message>
        <source>The coach finds no clear mistake in these moves.</source>
        <translation>Þjálfarinn finnur engin augljós mistök í þessum hreyfingum.</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>Upphafsstaðan</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Gafst upp</translation>
    </message>
    <message>
        <source>Turn the waste</source>
        <translation>Úrgangi snúið</translation>
    </message>
    <message>
        <source>Draw {card}</source>
        <translation>Dróst {card}</translation>
    </message>
    <message>
        <source>Turn {card}</source>
        <translation>Upp kom {card}</translation>
    </message>
    <message>
        <source>{card} up</source>
        <translation>{card} upp</translation>
    </message>
    <message>
        <source>{card} on {target}</source>
        <translation>{card} á {target}</translation>
    </message>
    <message>
        <source>{card} to column {column}</source>
        <translation>{card} í dálk {column}</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Mistök</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Vafasamt</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Heppni</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <translation>Óheppni</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Yfirferð</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Sýndu mér</translation>
    </message>
    <message>
        <source>Shorter way</source>
        <translation>Styttri leið</translation>
    </message>
    <message>
        <source>As played</source>
        <translation>Eins og spilað var</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Betri leið</translation>
    </message>
    <message>
        <source>Key moments</source>
        <translation>Lykilatvik</translation>
    </message>
    <message>
        <source>Par is the shortest win that Kapall can find for this deal.</source>
        <translation>Par er stysta vinningsleiðin sem Kapall finnur í þessari gjöf.</translation>
    </message>
    <message>
        <source>The coach sees only the cards that a player sees. Par is the shortest win that Kapall can find with every card in sight.</source>
        <translation>Þjálfarinn sér aðeins þau spil sem spilari sér. Par er stysti sigur sem Kapall finnur þegar öll spil sjást.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>Þjálfarinn</translation>
    </message>
    <message>
        <source>The coach does not win this deal.</source>
        <translation>Þjálfarinn vinnur ekki þessa gjöf.</translation>
    </message>
    <message numerus="yes">
        <source>Detours cost %Ln move(s).</source>
        <translation>
            <numerusform>Krókar kostuðu %Ln hreyfingu.</numerusform>
            <numerusform>Krókar kostuðu %Ln hreyfingar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kapall finds no detour.</source>
        <translation>Kapall finnur engan krók.</translation>
    </message>
    <message numerus="yes">
        <source>Undoing cost %Ln move(s).</source>
        <translation>
            <numerusform>Afturköllun kostaði %Ln hreyfingu.</numerusform>
            <numerusform>Afturköllun kostaði %Ln hreyfingar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A detour: it cost %Ln move(s).</source>
        <translation>
            <numerusform>Krókur sem kostaði %Ln hreyfingu.</numerusform>
            <numerusform>Krókur sem kostaði %Ln hreyfingar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach would have made that move too.</source>
        <translation>Þjálfarinn hefði leikið eins.</translation>
    </message>
    <message numerus="yes">
        <source>Just before this, undoing cost %Ln move(s).</source>
        <translation>
            <numerusform>Rétt á undan kostaði afturköllun %Ln hreyfingu.</numerusform>
            <numerusform>Rétt á undan kostaði afturköllun %Ln hreyfingar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The same cards could be played with fewer draws.</source>
        <translation>Hægt var að spila sömu spilum og draga sjaldnar.</translation>
    </message>
    <message>
        <source>There was a shorter way from here.</source>
        <translation>Héðan var til styttri leið.</translation>
    </message>
    <message>
        <source>{card:The} was moved again at move {move}.</source>
        <translation>{card:Name} færðist aftur í hreyfingu {move}.</translation>
    </message>
    <message>
        <source>{card:The} could have been played, but waited until move {move}.</source>
        <translation>{card:Name} hefði getað farið strax en beið fram að hreyfingu {move}.</translation>
    </message>
    <message numerus="yes">
        <source>This way reaches the position after move {move} in %Ln move(s) instead of {played}.</source>
        <translation>
            <numerusform>Þessi leið nær stöðunni eftir hreyfingu {move} í %Ln hreyfingu í stað {played}.</numerusform>
            <numerusform>Þessi leið nær stöðunni eftir hreyfingu {move} í %Ln hreyfingum í stað {played}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These steps, and then the game’s own, reach the position after move {move} in %Ln move(s) instead of {played}.</source>
        <translation>
            <numerusform>Þessi skref, og síðan skref leiksins, ná stöðunni eftir hreyfingu {move} í %Ln hreyfingu í stað {played}.</numerusform>
            <numerusform>Þessi skref, og síðan skref leiksins, ná stöðunni eftir hreyfingu {move} í %Ln hreyfingum í stað {played}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>+%Ln move(s)</source>
        <translation>
            <numerusform>+%Ln hreyfing</numerusform>
            <numerusform>+%Ln hreyfingar</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Draw {draw}</source>
        <translation>Draga {draw}</translation>
    </message>
    <message numerus="yes">
        <source>Draw {draw}, %n pass(es)</source>
        <translation>
            <numerusform>Draga {draw}, %n umferð</numerusform>
            <numerusform>Draga {draw}, %n umferðir</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SetUp</name>
    <message>
        <source>One card fewer face down</source>
        <translation>Einu spili færra á grúfu</translation>
    </message>
    <message>
        <source>One card more face down</source>
        <translation>Einu spili fleira á grúfu</translation>
    </message>
    <message>
        <source>The card to change or remove</source>
        <translation>Spilið sem á að breyta eða fjarlægja</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>&amp;Breyta</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Fjarlægja</translation>
    </message>
    <message>
        <source>From the &amp;table</source>
        <translation>Af b&amp;orðinu</translation>
    </message>
    <message>
        <source>Edit the position that you are playing</source>
        <translation>Breyta stöðunni sem þú ert að spila</translation>
    </message>
    <message>
        <source>Start &amp;afresh</source>
        <translation>&amp;Hreinsa</translation>
    </message>
    <message>
        <source>Point at a card or type it. Choose another pile on the table, or with ← and →; − and + change its face-down cards. To mend a card, choose it on the table, or with ↑ and ↓.</source>
        <translation>Bentu á spil eða sláðu það inn. Veldu annan bunka á borðinu, eða með ← og →; − og + breyta fjölda spila á grúfu. Til að leiðrétta spil velurðu það á borðinu, eða með ↑ og ↓.</translation>
    </message>
    <message>
        <source>Column {column}: {card:name} does not go on {under:the}.</source>
        <translation>Dálkur {column}: {card:name} gengur ekki á {under:acc}.</translation>
    </message>
    <message>
        <source>Columns still without a face-up card: {columns}.</source>
        <translation>Dálkar sem enn vantar spil sem snýr upp: {columns}.</translation>
    </message>
    <message>
        <source>That leaves {count} cards for the stock and the waste, which hold at most 24. Some are missing from the columns or the foundations.</source>
        <translation>Þá verða {count} spil í stokki og úrgangi, sem taka mest 24. Eitthvað vantar í dálkana eða á grunnana.</translation>
    </message>
    <message>
        <source>Removed: {card:name}.</source>
        <translation>Fjarlægt: {card:name}.</translation>
    </message>
    <message>
        <source>{card:Name}: which card should it be?</source>
        <translation>{card:Name}: hvaða spil á þetta að vera?</translation>
    </message>
    <message>
        <source>Foundations: name the top card of each.</source>
        <translation>Grunnar: nefndu efsta spilið í hverjum.</translation>
    </message>
    <message>
        <source>Waste: name its cards from the bottom up.</source>
        <translation>Úrgangur: nefndu spilin neðan frá og upp.</translation>
    </message>
    <message>
        <source>Stock: name the cards that you know, in drawing order.</source>
        <translation>Stokkur: nefndu spilin sem þú þekkir, í þeirri röð sem þau eru dregin.</translation>
    </message>
    <message>
        <source>Column {column}: is there a card that covers {card:the}?</source>
        <translation>Dálkur {column}: er eitthvert spil lagt á {card:acc}?</translation>
    </message>
    <message>
        <source>Column {column}: which is its first face-up card?</source>
        <translation>Dálkur {column}: hvert er fyrsta spilið sem snýr upp?</translation>
    </message>
    <message>
        <source>{card:Name} has been placed already.</source>
        <translation>{card:Name} er þegar á borðinu.</translation>
    </message>
    <message>
        <source>{card:Name} is one too many: take a face-down card away first.</source>
        <translation>{card:Name} kemst ekki fyrir: fjarlægðu fyrst spil á grúfu.</translation>
    </message>
    <message>
        <source>{card:Name} cannot be there, since a lower one lies elsewhere.</source>
        <translation>{card:Name} getur ekki verið þar, því lægra spil liggur annars staðar.</translation>
    </message>
    <message>
        <source>{card:Name} does not go on this column’s last card.</source>
        <translation>{card:Name} gengur ekki á síðasta spil dálksins.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <translation>Stillingar</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Forskoðun</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Leikur</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>Útl&amp;it</translation>
    </message>
    <message>
        <source>&amp;Draw:</source>
        <translation>&amp;Dregin spil:</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Ótakmarkaðar</translation>
    </message>
    <message>
        <source>&amp;Passes:</source>
        <translation>&amp;Umferðir:</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Engin</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Hefðbundin</translation>
    </message>
    <message>
        <source>Standard, timed</source>
        <translation>Hefðbundin, með tíma</translation>
    </message>
    <message>
        <source>Vegas</source>
        <translation>Vegas</translation>
    </message>
    <message>
        <source>&amp;Scoring:</source>
        <translation>&amp;Stigagjöf:</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Af handahófi</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>Vinnanlegar</translation>
    </message>
    <message>
        <source>Winnable, easy</source>
        <translation>Vinnanlegar, léttar</translation>
    </message>
    <message>
        <source>Winnable, medium</source>
        <translation>Vinnanlegar, miðlungs</translation>
    </message>
    <message>
        <source>Winnable, hard</source>
        <translation>Vinnanlegar, erfiðar</translation>
    </message>
    <message>
        <source>D&amp;eals:</source>
        <translation>&amp;Gjafir:</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Eins og kerfið</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Tungumál:</translation>
    </message>
    <message>
        <source>&amp;Turn face-down cards automatically</source>
        <translation>S&amp;núa spilum sjálfkrafa upp</translation>
    </message>
    <message>
        <source>Send safe cards &amp;up automatically</source>
        <translation>Senda örugg spil sjálfkrafa u&amp;pp</translation>
    </message>
    <message>
        <source>One &amp;click plays a card to its best place</source>
        <translation>&amp;Einn smellur færir spil á besta stað</translation>
    </message>
    <message>
        <source>Show the cloc&amp;k</source>
        <translation>Sýna &amp;klukkuna</translation>
    </message>
    <message>
        <source>Show the chance of &amp;winning</source>
        <translation>Sýna &amp;vinningslíkur</translation>
    </message>
    <message>
        <source>Tell me when I overlook a wa&amp;y on</source>
        <translation>Láta vita ef mér &amp;yfirsést leið áfram</translation>
    </message>
    <message>
        <source>Sou&amp;nd</source>
        <translation>&amp;Hljóð</translation>
    </message>
    <message>
        <source>Your picture {number}</source>
        <translation>Þín mynd {number}</translation>
    </message>
    <message>
        <source>Removed pictures are deleted when you press OK.</source>
        <translation>Fjarlægðum myndum er eytt þegar þú ýtir á Í lagi.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Sígildar</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Stórt letur</translation>
    </message>
    <message>
        <source>Eight-petal rose</source>
        <translation>Áttablaðarós</translation>
    </message>
    <message>
        <source>Knotwork</source>
        <translation>Fléttur</translation>
    </message>
    <message>
        <source>Northern lights</source>
        <translation>Norðurljós</translation>
    </message>
    <message>
        <source>Wool</source>
        <translation>Lopi</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Mosi</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Haf</translation>
    </message>
    <message>
        <source>Heather</source>
        <translation>Lyng</translation>
    </message>
    <message>
        <source>Basalt</source>
        <translation>Blágrýti</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Ljós</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dökkur</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Án hreyfingar</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Hægur</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Venjulegur</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Hraður</translation>
    </message>
    <message>
        <source>&amp;Faces:</source>
        <translation>&amp;Framhliðar:</translation>
    </message>
    <message>
        <source>&amp;Back:</source>
        <translation>&amp;Bakhlið:</translation>
    </message>
    <message>
        <source>F&amp;elt:</source>
        <translation>&amp;Dúkur:</translation>
    </message>
    <message>
        <source>&amp;Window:</source>
        <translation>&amp;Gluggi:</translation>
    </message>
    <message>
        <source>&amp;Motion:</source>
        <translation>&amp;Hraði spila:</translation>
    </message>
    <message>
        <source>Four &amp;colours</source>
        <translation>F&amp;jórir litir</translation>
    </message>
    <message>
        <source>Left-&amp;handed</source>
        <translation>Fyrir ör&amp;vhenta</translation>
    </message>
    <message>
        <source>Vegas has one pass in draw 1 and three in draw 3.</source>
        <translation>Í Vegas er ein umferð þegar eitt spil er dregið og þrjár þegar þrjú eru dregin.</translation>
    </message>
    <message>
        <source>With limited passes, deals are random.</source>
        <translation>Þegar umferðir eru takmarkaðar er gefið af handahófi.</translation>
    </message>
    <message>
        <source>The settings file has a mistake in line {line}, and is not used.</source>
        <translation>Villa er í línu {line} í stillingaskránni og hún er ekki notuð.</translation>
    </message>
    <message>
        <source>The settings file is past the limit of {size} KB, and is not used.</source>
        <translation>Stillingaskráin er stærri en {size} KB og er ekki notuð.</translation>
    </message>
    <message>
        <source>The settings file holds no settings.</source>
        <translation>Í stillingaskránni eru engar stillingar.</translation>
    </message>
    <message>
        <source>Kapall does not understand what the settings file gives for {keys}.</source>
        <translation>Kapall skilur ekki það sem stillingaskráin segir um {keys}.</translation>
    </message>
    <message>
        <source>The file is kept as {path}.</source>
        <translation>Skráin er geymd sem {path}.</translation>
    </message>
    <message>
        <source>Remove this picture</source>
        <translation>Fjarlægja þessa mynd</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message>
        <source>Piles</source>
        <translation>Bunkar</translation>
    </message>
    <message>
        <source>{card:name}, face down</source>
        <translation>{card:name}, á grúfu</translation>
    </message>
    <message>
        <source>face-down card</source>
        <translation>spil á grúfu</translation>
    </message>
    <message>
        <source>{card:name}, picked up</source>
        <translation>{card:name}, á hendi</translation>
    </message>
    <message>
        <source>run from {card:name}</source>
        <translation>fyrsta spil raðarinnar er {card:name}</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) face down</source>
        <translation>
            <numerusform>%n spil á grúfu</numerusform>
            <numerusform>%n spil á grúfu</numerusform>
        </translation>
    </message>
    <message>
        <source>empty</source>
        <translation>ekkert spil</translation>
    </message>
    <message>
        <source>no passes left</source>
        <translation>engin umferð eftir</translation>
    </message>
    <message>
        <source>Undone: {move}</source>
        <translation>Afturkallað: {move}</translation>
    </message>
    <message>
        <source>Message closed.</source>
        <translation>Skilaboðum lokað.</translation>
    </message>
    <message>
        <source>Nothing is picked up.</source>
        <translation>Ekkert spil er á hendi.</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>Borðið</translation>
    </message>
    <message>
        <source>Put back.</source>
        <translation>Spilinu var skilað.</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>Review this game</source>
        <translation>Fara yfir þennan leik</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Sigurhlutfall</translation>
    </message>
    <message>
        <source>Winning streak</source>
        <translation>Sigrar í röð</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Flest stig</translation>
    </message>
    <message>
        <source>Vegas balance</source>
        <translation>Inneign í Vegas</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Nákvæmni</translation>
    </message>
    <message>
        <source>Time to win</source>
        <translation>Tími til sigurs</translation>
    </message>
    <message>
        <source>Moves over par</source>
        <translation>Hreyfingar yfir pari</translation>
    </message>
    <message>
        <source>How am I doing?</source>
        <translation>Hvernig gengur mér?</translation>
    </message>
    <message>
        <source>Am I getting better?</source>
        <translation>Fer mér fram?</translation>
    </message>
    <message>
        <source>How good is that?</source>
        <translation>Hversu gott er það?</translation>
    </message>
    <message>
        <source>{won} won of {played}</source>
        <translation>{won} af {played}</translation>
    </message>
    <message>
        <source>All Vegas games</source>
        <translation>Allir leikir í Vegas</translation>
    </message>
    <message>
        <source>Appears after a few games.</source>
        <translation>Birtist eftir nokkra leiki.</translation>
    </message>
    <message>
        <source>Appears after a few wins.</source>
        <translation>Birtist eftir nokkra sigra.</translation>
    </message>
    <message>
        <source>Working out par…</source>
        <translation>Reikna par…</translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>Ekkert met enn</translation>
    </message>
    <message>
        <source>Average {value}</source>
        <translation>Meðaltal {value}</translation>
    </message>
    <message>
        <source>Working it out: game {done} of {count}.</source>
        <translation>Reikna: leikur {done} af {count}.</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Tölfræði</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>Árang&amp;ur</translation>
    </message>
    <message>
        <source>Export to &amp;CSV…</source>
        <translation>Flytja út sem &amp;CSV…</translation>
    </message>
    <message>
        <source>C&amp;lear…</source>
        <translation>H&amp;reinsa…</translation>
    </message>
    <message>
        <source>Hi&amp;story</source>
        <translation>&amp;Ferill</translation>
    </message>
    <message>
        <source>R&amp;ecords</source>
        <translation>Gög&amp;n</translation>
    </message>
    <message>
        <source>Exported to {name}.</source>
        <translation>Flutt út í {name}.</translation>
    </message>
    <message>
        <source>Clear the statistics</source>
        <translation>Hreinsa tölfræðina</translation>
    </message>
    <message>
        <source>Clear the history and all records? A backup is kept.</source>
        <translation>Á að hreinsa ferilinn og öll met? Öryggisafrit er geymt.</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>H&amp;reinsa</translation>
    </message>
    <message>
        <source>Nothing was cleared, as no backup could be made: {cause}.</source>
        <translation>Ekkert var hreinsað því ekki tókst að taka öryggisafrit: {cause}.</translation>
    </message>
    <message>
        <source>Cleared. The backup is {name}.</source>
        <translation>Hreinsað. Öryggisafritið er {name}.</translation>
    </message>
    <message>
        <source>Play a game, and this page will show how you are doing, whether you are getting better, and how you compare with the coach. Every game is kept here, to review or to go on with.</source>
        <translation>Spilaðu leik, þá sýnir þessi síða hvernig þér gengur, hvort þér fer fram og hvernig þú stendur gagnvart þjálfaranum. Allir leikir eru geymdir hér, svo þú getur farið yfir þá eða haldið áfram með þá.</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Fæstar hreyfingar</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Besti tími</translation>
    </message>
    <message>
        <source>Longest {count}</source>
        <translation>Mest {count}</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Þú vannst</translation>
    </message>
    <message>
        <source>The fair coach wins</source>
        <translation>Þjálfarinn vinnur</translation>
    </message>
    <message>
        <source>Could be won</source>
        <translation>Hægt að vinna</translation>
    </message>
    <message>
        <source>This appears when you have finished a game.</source>
        <translation>Þetta birtist þegar þú hefur lokið leik.</translation>
    </message>
    <message numerus="yes">
        <source>The deals of your latest %n game(s).</source>
        <translation>
            <numerusform>Gjafirnar úr síðasta %n leik þínum.</numerusform>
            <numerusform>Gjafirnar úr síðustu %n leikjum þínum.</numerusform>
        </translation>
    </message>
    <message>
        <source>The deal of your latest game.</source>
        <translation>Gjöfin úr síðasta leik þínum.</translation>
    </message>
    <message numerus="yes">
        <source>The solver could not settle %n of them.</source>
        <translation>
            <numerusform>Ekki tókst að skera úr um %n þeirra.</numerusform>
            <numerusform>Ekki tókst að skera úr um %n þeirra.</numerusform>
        </translation>
    </message>
    <message>
        <source>From {first} to {last}</source>
        <translation>Úr {first} í {last}</translation>
    </message>
    <message>
        <source>Steady at {last}</source>
        <translation>Stendur í {last}</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Moves {count}</source>
        <translation>Hreyfingar {count}</translation>
    </message>
    <message>
        <source>Time {time}</source>
        <translation>Tími {time}</translation>
    </message>
    <message>
        <source>Score {score}</source>
        <translation>Stig {score}</translation>
    </message>
    <message>
        <source>Score {score}, balance {balance}</source>
        <translation>Stig {score}, inneign {balance}</translation>
    </message>
    <message>
        <source>Chance {odds}</source>
        <translation>Líkur {odds}</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Með aðstoð</translation>
    </message>
    <message>
        <source>To beat: {bests}</source>
        <translation>Met: {bests}</translation>
    </message>
</context>
<context>
    <name>Stock</name>
    <message>
        <source>comes within reach</source>
        <translation>kemur upp</translation>
    </message>
    <message>
        <source>goes out of reach</source>
        <translation>kemur ekki lengur upp</translation>
    </message>
    <message>
        <source>on top in this pass</source>
        <translation>efst í þessari umferð</translation>
    </message>
    <message>
        <source>on top in the next pass</source>
        <translation>efst í næstu umferð</translation>
    </message>
    <message>
        <source>the same cards come up</source>
        <translation>sömu spil koma upp</translation>
    </message>
    <message>
        <source>The stock and the waste are empty.</source>
        <translation>Stokkurinn og úrgangurinn eru tómir.</translation>
    </message>
    <message>
        <source>Stock, in drawing order: {cards}.</source>
        <translation>Stokkurinn, í þeirri röð sem dregið er: {cards}.</translation>
    </message>
    <message>
        <source>Waste, from the bottom up: {cards}.</source>
        <translation>Úrgangurinn, talið neðan frá: {cards}.</translation>
    </message>
    <message>
        <source>On top in this pass: {cards}.</source>
        <translation>Efst í þessari umferð: {cards}.</translation>
    </message>
    <message>
        <source>On top in the next pass: {cards}.</source>
        <translation>Efst í næstu umferð: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Not yet drawn: %n card(s).</source>
        <translation>
            <numerusform>Ódregið: %n spil.</numerusform>
            <numerusform>Ódregin: %n spil.</numerusform>
        </translation>
    </message>
    <message>
        <source>Face down in column {column}, from the top: {cards}.</source>
        <translation>Á grúfu í dálki {column}, talið ofan frá: {cards}.</translation>
    </message>
    <message>
        <source>If it is taken, these come within reach: {cards}.</source>
        <translation>Ef spilið er tekið næst í þessi spil: {cards}.</translation>
    </message>
    <message>
        <source>These go out of reach: {cards}.</source>
        <translation>Þá næst ekki lengur í þessi spil: {cards}.</translation>
    </message>
    <message>
        <source>If it is taken, the same cards come up.</source>
        <translation>Þótt spilið sé tekið koma sömu spil upp.</translation>
    </message>
    <message>
        <source>If {card} is taken:</source>
        <translation>Ef þú tekur {card}:</translation>
    </message>
    <message numerus="yes">
        <source>%n unseen card(s)</source>
        <translation>
            <numerusform>%n óséð spil</numerusform>
            <numerusform>%n óséð spil</numerusform>
        </translation>
    </message>
    <message>
        <source>The strip is closed.</source>
        <translation>Yfirliti stokksins var lokað.</translation>
    </message>
</context>
<context>
    <name>SuitInName</name>
    <message>
        <source>spades</source>
        <translation>spaða</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>hjarta</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>laufa</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>tígul</translation>
    </message>
</context>
<context>
    <name>Transfer</name>
    <message>
        <source>Export your records</source>
        <translation>Flytja út gögnin þín</translation>
    </message>
    <message>
        <source>Kapall’s records (*.zip)</source>
        <translation>Gögn úr Kapli (*.zip)</translation>
    </message>
    <message>
        <source>Exporting your records…</source>
        <translation>Flyt út gögnin þín…</translation>
    </message>
    <message>
        <source>Kapall’s records (*.zip *.sqlite3)</source>
        <translation>Gögn úr Kapli (*.zip *.sqlite3)</translation>
    </message>
    <message>
        <source>Import records</source>
        <translation>Flytja inn gögn</translation>
    </message>
    <message>
        <source>Join the records in {name} to yours? Nothing is replaced.</source>
        <translation>Á að bæta gögnunum í {name} við þín? Engu er skipt út.</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Flytja inn</translation>
    </message>
    <message>
        <source>Joining the records to yours…</source>
        <translation>Bæti gögnunum við þín…</translation>
    </message>
    <message>
        <source>Wait until the export or import has ended.</source>
        <translation>Bíddu þar til útflutningi eða innflutningi er lokið.</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s) to {name}. On the other computer, choose Import records.</source>
        <translation>
            <numerusform>%Ln leikur var fluttur út í {name}. Veldu „Flytja inn gögn“ á hinni tölvunni.</numerusform>
            <numerusform>%Ln leikir voru fluttir út í {name}. Veldu „Flytja inn gögn“ á hinni tölvunni.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s).</source>
        <translation>
            <numerusform>%Ln leikur bættist við.</numerusform>
            <numerusform>%Ln leikir bættust við.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Brought %Ln game(s) up to date.</source>
        <translation>
            <numerusform>%Ln leikur var uppfærður.</numerusform>
            <numerusform>%Ln leikir voru uppfærðir.</numerusform>
        </translation>
    </message>
    <message>
        <source>No game was new.</source>
        <translation>Enginn leikur var nýr.</translation>
    </message>
    <message numerus="yes">
        <source>You already had %Ln game(s).</source>
        <translation>
            <numerusform>Þú áttir %Ln leik fyrir.</numerusform>
            <numerusform>Þú áttir %Ln leiki fyrir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your settings came too.</source>
        <translation>Stillingarnar þínar fylgdu með.</translation>
    </message>
    <message>
        <source>Your records from before are kept as {name}.</source>
        <translation>Fyrri gögn þín eru geymd sem {name}.</translation>
    </message>
    <message>
        <source>Nothing was exported to {name}. {cause}</source>
        <translation>Ekkert var flutt út í {name}. {cause}</translation>
    </message>
    <message>
        <source>Nothing was imported from {name}. {cause}</source>
        <translation>Ekkert var flutt inn úr {name}. {cause}</translation>
    </message>
    <message>
        <source>Kapall could not write: {reason}.</source>
        <translation>Kapall gat ekki vistað: {reason}.</translation>
    </message>
</context>
<context>
    <name>Victory</name>
    <message>
        <source>You won!</source>
        <translation>Kapallinn gekk upp!</translation>
    </message>
    <message numerus="yes">
        <source>Par is {par}, and you beat it by %Ln move(s)!</source>
        <translation>
            <numerusform>Parið er {par} og þú varst %Ln hreyfingu undir því!</numerusform>
            <numerusform>Parið er {par} og þú varst %Ln hreyfingum undir því!</numerusform>
        </translation>
    </message>
    <message>
        <source>Par is {par}, and you matched it!</source>
        <translation>Parið er {par} og þú jafnaðir það!</translation>
    </message>
    <message numerus="yes">
        <source>Par is {par}, and you were %Ln move(s) over it.</source>
        <translation>
            <numerusform>Parið er {par} og þú varst %Ln hreyfingu yfir því.</numerusform>
            <numerusform>Parið er {par} og þú varst %Ln hreyfingum yfir því.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) under par</source>
        <translation>
            <numerusform>%Ln hreyfingu undir pari</numerusform>
            <numerusform>%Ln hreyfingum undir pari</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat the solver, which sees every card.</source>
        <translation>Þú gerðir betur en tölvan, sem sér öll spilin.</translation>
    </message>
    <message>
        <source>You matched par</source>
        <translation>Þú jafnaðir parið</translation>
    </message>
    <message>
        <source>The solver sees every card, and found no shorter win.</source>
        <translation>Tölvan sér öll spilin og fann enga styttri leið.</translation>
    </message>
    <message>
        <source>Your first win</source>
        <translation>Fyrsti sigurinn þinn</translation>
    </message>
    <message>
        <source>Win number {number}</source>
        <translation>Sigur númer {number}</translation>
    </message>
    <message numerus="yes">
        <source>That is %Ln card(s) brought home.</source>
        <translation>
            <numerusform>Þá er %Ln spil komið á sinn stað.</numerusform>
            <numerusform>Þá eru %Ln spil komin á sinn stað.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two new bests</source>
        <translation>Tvö ný met</translation>
    </message>
    <message>
        <source>Your fewest moves and your best time under these rules.</source>
        <translation>Fæstar hreyfingar og besti tíminn þinn með þessum reglum.</translation>
    </message>
    <message>
        <source>Your fewest moves yet</source>
        <translation>Aldrei færri hreyfingar</translation>
    </message>
    <message>
        <source>Your fastest win yet</source>
        <translation>Besti tíminn þinn</translation>
    </message>
    <message>
        <source>You beat the coach</source>
        <translation>Þú skákaðir þjálfaranum</translation>
    </message>
    <message>
        <source>The coach loses this deal.</source>
        <translation>Þjálfarinn tapar þessari gjöf.</translation>
    </message>
    <message>
        <source>A hard deal, won</source>
        <translation>Erfið gjöf unnin</translation>
    </message>
    <message>
        <source>A simulated player seldom wins this deal.</source>
        <translation>Tölvuspilari vinnur þessa gjöf sjaldan.</translation>
    </message>
    <message>
        <source>Your best in a while</source>
        <translation>Þinn besti leikur um hríð</translation>
    </message>
    <message numerus="yes">
        <source>Fewer moves than in your last %Ln unassisted win(s) under these rules.</source>
        <translation>
            <numerusform>Færri hreyfingar en í síðasta %Ln sigri þínum án aðstoðar með þessum reglum.</numerusform>
            <numerusform>Færri hreyfingar en í síðustu %Ln sigrum þínum án aðstoðar með þessum reglum.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best on this deal</source>
        <translation>Nýtt met í þessari gjöf</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) fewer than before.</source>
        <translation>
            <numerusform>%Ln hreyfingu færra en áður.</numerusform>
            <numerusform>%Ln hreyfingum færra en áður.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your fastest on this deal</source>
        <translation>Besti tíminn í þessari gjöf</translation>
    </message>
    <message>
        <source>You beat your own time for it.</source>
        <translation>Þú bættir þinn eigin tíma.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) in a row</source>
        <translation>
            <numerusform>%Ln sigur í röð</numerusform>
            <numerusform>%Ln sigrar í röð</numerusform>
        </translation>
    </message>
    <message>
        <source>A first record</source>
        <translation>Fyrsta metið</translation>
    </message>
    <message>
        <source>Your score is {score}.</source>
        <translation>Þú fékkst {score} stig.</translation>
    </message>
    <message>
        <source>Your score is {score}, and your balance {balance}.</source>
        <translation>Þú fékkst {score} stig og inneignin er {balance}.</translation>
    </message>
    <message>
        <source>A bronze medal</source>
        <translation>Bronsverðlaun</translation>
    </message>
    <message>
        <source>A silver medal</source>
        <translation>Silfurverðlaun</translation>
    </message>
    <message>
        <source>A gold medal</source>
        <translation>Gullverðlaun</translation>
    </message>
    <message numerus="yes">
        <source>%Ln daily deal(s) won in one month.</source>
        <translation>
            <numerusform>Kapall dagsins unninn %Ln dag í sama mánuði.</numerusform>
            <numerusform>Kapall dagsins unninn %Ln daga í sama mánuði.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>%Ln dagur í röð</numerusform>
            <numerusform>%Ln dagar í röð</numerusform>
        </translation>
    </message>
    <message>
        <source>Today’s deal is done.</source>
        <translation>Kapall dagsins er í höfn.</translation>
    </message>
    <message>
        <source>Today’s deal is done</source>
        <translation>Kapall dagsins er í höfn</translation>
    </message>
    <message>
        <source>It is marked in your calendar.</source>
        <translation>Dagurinn er merktur í dagatalinu þínu.</translation>
    </message>
    <message>
        <source>The deal of {day}</source>
        <translation>Kapall dagsins {day}</translation>
    </message>
    <message numerus="yes">
        <source>You beat your best under these rules by %Ln move(s).</source>
        <translation>
            <numerusform>Þú bættir metið með þessum reglum um %Ln hreyfingu.</numerusform>
            <numerusform>Þú bættir metið með þessum reglum um %Ln hreyfingar.</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat your best under these rules by {time}.</source>
        <translation>Þú bættir metið með þessum reglum um {time}.</translation>
    </message>
    <message>
        <source>You beat your best under these rules by less than a second.</source>
        <translation>Þú bættir metið með þessum reglum um brot úr sekúndu.</translation>
    </message>
    <message numerus="yes">
        <source>That makes %Ln win(s) in all.</source>
        <translation>
            <numerusform>Þá er kominn %Ln sigur alls.</numerusform>
            <numerusform>Þá eru komnir %Ln sigrar alls.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now you have a best to beat under these rules.</source>
        <translation>Nú áttu met til að bæta með þessum reglum.</translation>
    </message>
    <message>
        <source>A game from a position is not in your statistics.</source>
        <translation>Leikur úr stöðu telst ekki með í tölfræðinni.</translation>
    </message>
    <message>
        <source>A game opened with moves already made sets no record.</source>
        <translation>Leikur sem er opnaður í miðjum klíðum setur ekki met.</translation>
    </message>
    <message>
        <source>An assisted game sets no record.</source>
        <translation>Leikur með aðstoð setur ekki met.</translation>
    </message>
    <message>
        <source>Par {par}</source>
        <translation>Par {par}</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nýr leikur</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Yfirferð</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Spila aftur</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Afrita</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Þessi leikur</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Metið þitt</translation>
    </message>
    <message>
        <source>Previous best</source>
        <translation>Fyrra met</translation>
    </message>
    <message>
        <source>On this deal</source>
        <translation>Í þessari gjöf</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Hreyfingar</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tími</translation>
    </message>
</context>
</TS>
