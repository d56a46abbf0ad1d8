<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES" sourcelanguage="en">
<context>
    <name>Action</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Volver</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>Ne&amp;xt game</source>
        <translation>Pró&amp;xima partida</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>Toda&amp;y’s deal</source>
        <translation>Reparto de &amp;hoy</translation>
    </message>
    <message>
        <source>Ca&amp;lendar</source>
        <translation>Ca&amp;lendario</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>&amp;Guardar como…</translation>
    </message>
    <message>
        <source>&amp;Copy game</source>
        <translation>&amp;Copiar partida</translation>
    </message>
    <message>
        <source>Copy &amp;position</source>
        <translation>Copiar &amp;posición</translation>
    </message>
    <message>
        <source>&amp;Paste game</source>
        <translation>&amp;Pegar partida</translation>
    </message>
    <message>
        <source>&amp;Export records…</source>
        <translation>&amp;Exportar datos…</translation>
    </message>
    <message>
        <source>&amp;Import records…</source>
        <translation>&amp;Importar datos…</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>Es&amp;tadísticas</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Opciones…</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Pantalla co&amp;mpleta</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Send up &amp;safe cards</source>
        <translation>&amp;Subir las cartas seguras</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <translation>&amp;Terminar</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation>&amp;Siguiente paso</translation>
    </message>
    <message>
        <source>Show the p&amp;lan</source>
        <translation>&amp;Ver el plan</translation>
    </message>
    <message>
        <source>&amp;Play the plan</source>
        <translation>&amp;Jugar el plan</translation>
    </message>
    <message>
        <source>&amp;Stock as seen</source>
        <translation>Cartas vistas del &amp;mazo</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>&amp;Análisis</translation>
    </message>
    <message>
        <source>L&amp;earn</source>
        <translation>Ap&amp;render</translation>
    </message>
    <message>
        <source>This marks the deal as assisted</source>
        <translation>Esto marca el reparto como asistido</translation>
    </message>
    <message>
        <source>&amp;Winning move</source>
        <translation>Jugada &amp;ganadora</translation>
    </message>
    <message>
        <source>&amp;Can I still win?</source>
        <translation>¿Aún puedo &amp;ganar?</translation>
    </message>
    <message>
        <source>&amp;First lesson</source>
        <translation>&amp;Primera lección</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Reglas</translation>
    </message>
    <message>
        <source>&amp;Keys and mouse</source>
        <translation>&amp;Teclado y ratón</translation>
    </message>
    <message>
        <source>&amp;About Kapall</source>
        <translation>&amp;Acerca de Kapall</translation>
    </message>
    <message>
        <source>Calendar: today’s deal is waiting</source>
        <translation>Calendario: el reparto de hoy te espera</translation>
    </message>
    <message>
        <source>Calendar: today’s deal is won</source>
        <translation>Calendario: ya ganaste el reparto de hoy</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message numerus="yes">
        <source>Took back %Ln move(s).</source>
        <translation>
            <numerusform>Se deshizo %Ln jugada.</numerusform>
            <numerusform>Se deshicieron %Ln jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>This game is lost: no face-down card can be freed.</source>
        <translation>Partida perdida: no se puede liberar ninguna carta boca abajo.</translation>
    </message>
    <message>
        <source>This game is lost: the cards cannot all go up.</source>
        <translation>Partida perdida: no se pueden subir todas las cartas.</translation>
    </message>
    <message>
        <source>The coach finds no way to win from here.</source>
        <translation>El entrenador no encuentra cómo ganar desde aquí.</translation>
    </message>
    <message>
        <source>No moves left.</source>
        <translation>No quedan jugadas.</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <translation>Esta partida aún se puede ganar.</translation>
    </message>
    <message>
        <source>This game cannot be won from here.</source>
        <translation>Esta partida no se puede ganar desde aquí.</translation>
    </message>
    <message>
        <source>Not sure: the solver could not settle it in time.</source>
        <translation>No se sabe: el solucionador no pudo averiguarlo a tiempo.</translation>
    </message>
    <message>
        <source>From here it can be won; the marked move lost it.</source>
        <translation>Desde aquí se puede ganar; se perdió con la jugada marcada.</translation>
    </message>
    <message>
        <source>From here it can be won; not sure which move lost it, if any.</source>
        <translation>Desde aquí se puede ganar; no se sabe con qué jugada se perdió, si es que se perdió.</translation>
    </message>
    <message>
        <source>This deal could never be won, however it was played.</source>
        <translation>Este reparto no se podía ganar de ninguna manera.</translation>
    </message>
    <message>
        <source>Not sure: the solver found no earlier way to win.</source>
        <translation>No se sabe: el solucionador no encontró cómo ganar desde más atrás.</translation>
    </message>
    <message>
        <source>That needs every hidden card, and some are unknown. A hint needs none of them.</source>
        <translation>Para eso hay que conocer todas las cartas ocultas, y faltan algunas. Para una pista no hace falta ninguna.</translation>
    </message>
    <message>
        <source>The game is lost, but cards that go up still earn points.</source>
        <translation>La partida está perdida, pero las cartas que subas aún dan puntos.</translation>
    </message>
    <message>
        <source>The coach finds no win, but cards that go up still earn points.</source>
        <translation>El entrenador no encuentra cómo ganar, pero las cartas que subas aún dan puntos.</translation>
    </message>
    <message>
        <source>Next best: {advice}</source>
        <translation>Siguiente opción: {advice}</translation>
    </message>
    <message>
        <source>No answer just now: the solver could not be started.</source>
        <translation>Por ahora no hay respuesta: no se pudo iniciar el solucionador.</translation>
    </message>
    <message>
        <source>No answer just now: the solver stopped before it had finished.</source>
        <translation>Por ahora no hay respuesta: el solucionador se detuvo antes de terminar.</translation>
    </message>
    <message>
        <source>Chance of winning: {odds}.</source>
        <translation>Probabilidad de ganar: {odds}.</translation>
    </message>
    <message>
        <source>Score to expect: {points}.</source>
        <translation>Puntuación esperada: {points}.</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Calendar</name>
    <message>
        <source>Bronze medal</source>
        <translation>Medalla de bronce</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation>Medalla de plata</translation>
    </message>
    <message>
        <source>Gold medal</source>
        <translation>Medalla de oro</translation>
    </message>
    <message>
        <source>Days won: {won} of {days}.</source>
        <translation>Días ganados: {won} de {days}.</translation>
    </message>
    <message>
        <source>Every day is won.</source>
        <translation>Ganaste todos los días.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more day(s) for bronze.</source>
        <translation>
            <numerusform>Falta %Ln día para el bronce.</numerusform>
            <numerusform>Faltan %Ln días para el bronce.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more day(s) for silver.</source>
        <translation>
            <numerusform>Falta %Ln día para la plata.</numerusform>
            <numerusform>Faltan %Ln días para la plata.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more day(s) for gold.</source>
        <translation>
            <numerusform>Falta %Ln día para el oro.</numerusform>
            <numerusform>Faltan %Ln días para el oro.</numerusform>
        </translation>
    </message>
    <message>
        <source>The month’s medals</source>
        <translation>Medallas del mes</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Mes</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Año</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Días seguidos</translation>
    </message>
    <message>
        <source>Previous year</source>
        <translation>Año anterior</translation>
    </message>
    <message>
        <source>Next year</source>
        <translation>Año siguiente</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>Win each day’s deal on its day.</source>
        <translation>Gana cada reparto en su día.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Won: moves/par</source>
        <translation>Ganado: jugadas/par</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Empezado</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Sin jugar</translation>
    </message>
    <message>
        <source>Begun, {moves}</source>
        <translation>Empezado, {moves}</translation>
    </message>
    <message>
        <source>Won, {moves}</source>
        <translation>Ganado, {moves}</translation>
    </message>
    <message>
        <source>Continue resumes another attempt, {moves}</source>
        <translation>Continuar retoma otro intento, de {moves}</translation>
    </message>
    <message>
        <source>Days won: {won}</source>
        <translation>Días ganados: {won}</translation>
    </message>
    <message>
        <source>Bronze medals: {bronze}. Silver: {silver}. Gold: {gold}.</source>
        <translation>Medallas de bronce: {bronze}. De plata: {silver}. De oro: {gold}.</translation>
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
        <translation>P C T D</translation>
    </message>
</context>
<context>
    <name>CardName</name>
    <message>
        <source>ace of {suit} | the ace of {suit}</source>
        <translation>as de {suit} | el as de {suit} | al as de {suit} | del as de {suit}</translation>
    </message>
    <message>
        <source>two of {suit} | the two of {suit}</source>
        <translation>dos de {suit} | el dos de {suit} | al dos de {suit} | del dos de {suit}</translation>
    </message>
    <message>
        <source>three of {suit} | the three of {suit}</source>
        <translation>tres de {suit} | el tres de {suit} | al tres de {suit} | del tres de {suit}</translation>
    </message>
    <message>
        <source>four of {suit} | the four of {suit}</source>
        <translation>cuatro de {suit} | el cuatro de {suit} | al cuatro de {suit} | del cuatro de {suit}</translation>
    </message>
    <message>
        <source>five of {suit} | the five of {suit}</source>
        <translation>cinco de {suit} | el cinco de {suit} | al cinco de {suit} | del cinco de {suit}</translation>
    </message>
    <message>
        <source>six of {suit} | the six of {suit}</source>
        <translation>seis de {suit} | el seis de {suit} | al seis de {suit} | del seis de {suit}</translation>
    </message>
    <message>
        <source>seven of {suit} | the seven of {suit}</source>
        <translation>siete de {suit} | el siete de {suit} | al siete de {suit} | del siete de {suit}</translation>
    </message>
    <message>
        <source>eight of {suit} | the eight of {suit}</source>
        <translation>ocho de {suit} | el ocho de {suit} | al ocho de {suit} | del ocho de {suit}</translation>
    </message>
    <message>
        <source>nine of {suit} | the nine of {suit}</source>
        <translation>nueve de {suit} | el nueve de {suit} | al nueve de {suit} | del nueve de {suit}</translation>
    </message>
    <message>
        <source>ten of {suit} | the ten of {suit}</source>
        <translation>diez de {suit} | el diez de {suit} | al diez de {suit} | del diez de {suit}</translation>
    </message>
    <message>
        <source>jack of {suit} | the jack of {suit}</source>
        <translation>jota de {suit} | la jota de {suit} | a la jota de {suit} | de la jota de {suit}</translation>
    </message>
    <message>
        <source>queen of {suit} | the queen of {suit}</source>
        <translation>reina de {suit} | la reina de {suit} | a la reina de {suit} | de la reina de {suit}</translation>
    </message>
    <message>
        <source>king of {suit} | the king of {suit}</source>
        <translation>rey de {suit} | el rey de {suit} | al rey de {suit} | del rey de {suit}</translation>
    </message>
    <message>
        <source>name | the</source>
        <extracomment>Name the forms that your sentences need, the one that stands alone first. Each rank, and {index}, must then have as many, in the same order.</extracomment>
        <translation>name | el | al | del</translation>
    </message>
    <message>
        <source>{index} | {index}</source>
        <extracomment>A short name, such as 9♣, in each form.</extracomment>
        <translation>{index} | {index} | a {index} | de {index}</translation>
    </message>
</context>
<context>
    <name>Date</name>
    <message>
        <source>d MMMM</source>
        <translation>d &apos;de&apos; MMMM</translation>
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
        <translation>Posición</translation>
    </message>
    <message>
        <source>Own deal</source>
        <translation>Reparto propio</translation>
    </message>
    <message>
        <source>Deal {deal}</source>
        <translation>Reparto {deal}</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>Ganable</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Intermedio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Daily deal, {day}</source>
        <translation>Reparto del {day}</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>“{text}” is not a deal number: a whole number from 1, of at most 20 digits.</source>
        <translation>«{text}» no es un número de reparto: debe ser un entero desde 1, de 20 cifras como máximo.</translation>
    </message>
    <message>
        <source>The draw must be 1 or 3, not “{text}”.</source>
        <translation>Se roban 1 o 3 cartas, no «{text}».</translation>
    </message>
    <message>
        <source>The passes must be 1, 3 or unlimited, not “{text}”.</source>
        <translation>Las pasadas deben ser 1, 3 o «unlimited» (ilimitadas), no «{text}».</translation>
    </message>
    <message>
        <source>The redeals must be 0, 2 or unlimited, not “{text}”.</source>
        <translation>Las redistribuciones deben ser 0, 2 o «unlimited» (ilimitadas), no «{text}».</translation>
    </message>
    <message>
        <source>The draw in “{text}” is not clear. Write “draw: 1” or “draw: 3”.</source>
        <translation>En «{text}» no queda claro cuántas cartas se roban. Escribe «robar: 1» o «robar: 3».</translation>
    </message>
    <message>
        <source>The passes in “{text}” are not clear. Write, for example, “passes: 3” or “pass 2 of 3”.</source>
        <translation>En «{text}» no quedan claras las pasadas. Escribe, por ejemplo, «pasadas: 3» o «pasada 2 de 3».</translation>
    </message>
    <message>
        <source>“{text}” disagrees with line {number}, “{other}”.</source>
        <translation>«{text}» contradice la línea {number}, «{other}».</translation>
    </message>
    <message>
        <source>A numbered deal starts in the first pass, not in pass {text}.</source>
        <translation>Un reparto numerado empieza en la primera pasada, no en la pasada {text}.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, has an unknown card.</source>
        <translation>La jugada {number}, «{text}», tiene una carta desconocida.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, is not a move.</source>
        <translation>La jugada {number}, «{text}», no se entiende.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, is illegal there.</source>
        <translation>La jugada {number}, «{text}», no está permitida en ese momento.</translation>
    </message>
    <message>
        <source>It is neither a board nor a Kapall game, which begins with the line “kapall 1”.</source>
        <translation>No es una posición ni una partida de Kapall, que empieza con la línea «kapall 1».</translation>
    </message>
    <message>
        <source>Format version {text} is not one that this Kapall reads; it reads 1 and 3.</source>
        <translation>Este Kapall no lee la versión {text} del formato, solo la 1 y la 3.</translation>
    </message>
    <message>
        <source>The key “{text}” is unknown.</source>
        <translation>No se reconoce la clave «{text}».</translation>
    </message>
    <message>
        <source>The key “{text}” is given twice.</source>
        <translation>La clave «{text}» aparece dos veces.</translation>
    </message>
    <message>
        <source>Expected “key: value”, not “{text}”.</source>
        <translation>Se esperaba «clave: valor», no «{text}».</translation>
    </message>
    <message>
        <source>The key “{text}” is missing.</source>
        <translation>Falta la clave «{text}».</translation>
    </message>
    <message>
        <source>The position is missing.</source>
        <translation>Falta la posición.</translation>
    </message>
    <message>
        <source>The pass must be a number from 1 up to the limit on passes, not “{text}”.</source>
        <translation>La pasada debe ser un número entre 1 y el límite de pasadas, no «{text}».</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, shows an unknown card, which “shown” must name next.</source>
        <translation>La jugada {number}, «{text}», descubre una carta desconocida, que debe ser la siguiente en «shown».</translation>
    </message>
    <message>
        <source>Moves such as “{text}” belong after “moves:”, in a file that begins “kapall 3”.</source>
        <translation>Las jugadas como «{text}» van después de «moves:», en un archivo que empiece con «kapall 3».</translation>
    </message>
    <message>
        <source>No move shows {text}.</source>
        <translation>Ninguna jugada descubre {text}.</translation>
    </message>
    <message>
        <source>“{text}” is not a card.</source>
        <translation>«{text}» no es una carta.</translation>
    </message>
    <message>
        <source>Missing from the deal: {text}.</source>
        <translation>Cartas que faltan en el reparto: {text}.</translation>
    </message>
    <message>
        <source>More than once in the deal: {text}.</source>
        <translation>Cartas repetidas en el reparto: {text}.</translation>
    </message>
    <message>
        <source>More than once in the deal: {text}. Missing: {other}.</source>
        <translation>Cartas repetidas en el reparto: {text}. Cartas que faltan: {other}.</translation>
    </message>
    <message>
        <source>A position has 52 cards, known and unknown, not {number}.</source>
        <translation>Una posición tiene 52 cartas, entre conocidas y desconocidas, no {number}.</translation>
    </message>
    <message>
        <source>It holds {number} deals, and Kapall opens one at a time.</source>
        <translation>Contiene {number} repartos, y Kapall los abre de uno en uno.</translation>
    </message>
    <message>
        <source>The stock and the waste hold at most 24 cards, not {number}.</source>
        <translation>Entre el mazo y el descarte caben 24 cartas como máximo, no {number}.</translation>
    </message>
    <message>
        <source>The waste is face up, so none of its cards can be unknown.</source>
        <translation>El descarte está boca arriba, así que no puede tener cartas desconocidas.</translation>
    </message>
    <message>
        <source>At most 6 cards lie face down in a column, and 21 in all.</source>
        <translation>Puede haber hasta 6 cartas boca abajo en una columna, y 21 en total.</translation>
    </message>
    <message>
        <source>{text} cannot lie on {other}. A face-down card is written &lt;{other}&gt;.</source>
        <translation>{text} no puede ir sobre {other}. Una carta boca abajo se escribe &lt;{other}&gt;.</translation>
    </message>
    <message>
        <source>{text} is out of order on its foundation.</source>
        <translation>{text} está fuera de orden en su base.</translation>
    </message>
    <message>
        <source>A board has 7 columns, not {number}. An empty one is written “:”.</source>
        <translation>Una posición tiene 7 columnas, no {number}. Una columna vacía se escribe «:».</translation>
    </message>
    <message>
        <source>Column {number} is given twice.</source>
        <translation>La columna {number} aparece dos veces.</translation>
    </message>
    <message>
        <source>The columns are numbered from 1 to 7, so there is no column {number}.</source>
        <translation>Las columnas van de la 1 a la 7, así que no hay columna {number}.</translation>
    </message>
    <message>
        <source>Column {number} needs a line of its own, with as many cards as its number.</source>
        <translation>La columna {number} necesita su propia línea, con tantas cartas como indica su número.</translation>
    </message>
    <message>
        <source>Column {number} must end with its face-up card.</source>
        <translation>La columna {number} debe terminar con su carta boca arriba.</translation>
    </message>
    <message>
        <source>A deck string has 156 digits, not {number}.</source>
        <translation>El código de una baraja tiene 156 cifras, no {number}.</translation>
    </message>
    <message>
        <source>The JSON is not well formed.</source>
        <translation>El JSON está mal formado.</translation>
    </message>
    <message>
        <source>The JSON is nested more than {number} levels deep.</source>
        <translation>El JSON tiene más de {number} niveles de anidamiento.</translation>
    </message>
    <message>
        <source>The key “{text}” must hold lists of cards.</source>
        <translation>La clave «{text}» debe contener listas de cartas.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>It is a binary file, not a Kapall game.</source>
        <translation>Es un archivo binario, no una partida de Kapall.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 1 MB.</source>
        <translation>El archivo supera el límite de 1&#xa0;MB.</translation>
    </message>
    <message>
        <source>It is too long for one deal or position: the limit is {number} characters.</source>
        <translation>Es demasiado largo para un reparto o una posición: el límite es de {number} caracteres.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>Es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ese archivo no existe.</translation>
    </message>
    <message>
        <source>The file cannot be read: {text}.</source>
        <translation>No se puede leer el archivo: {text}.</translation>
    </message>
    <message>
        <source>No file can have that name.</source>
        <translation>Un archivo no puede tener ese nombre.</translation>
    </message>
    <message>
        <source>It is not an export or a database of Kapall’s.</source>
        <translation>No es una exportación ni una base de datos de Kapall.</translation>
    </message>
    <message>
        <source>The folder holds no games.sqlite3.</source>
        <translation>La carpeta no contiene games.sqlite3.</translation>
    </message>
    <message>
        <source>The file is cut short or damaged; copy it again.</source>
        <translation>El archivo está incompleto o dañado; vuelve a copiarlo.</translation>
    </message>
    <message>
        <source>The database of games is damaged; Kapall’s window recovers a damaged one.</source>
        <translation>La base de datos de partidas está dañada; la ventana de Kapall puede recuperarla.</translation>
    </message>
    <message>
        <source>It is from a newer Kapall; upgrade this one first.</source>
        <translation>Es de una versión más reciente de Kapall; actualiza esta primero.</translation>
    </message>
    <message>
        <source>It is too large: the limit is 4 GB when unpacked, and 1,000 files.</source>
        <translation>Es demasiado grande: el límite es de 4&#xa0;GB sin comprimir y 1000 archivos.</translation>
    </message>
    <message>
        <source>Another import is under way.</source>
        <translation>Ya hay otra importación en curso.</translation>
    </message>
    <message>
        <source>An export cannot take the place of that file.</source>
        <translation>Una exportación no puede reemplazar ese archivo.</translation>
    </message>
    <message>
        <source>The game in the file is draw {other}, but --draw {text} was given.</source>
        <translation>La partida del archivo es de Robar {other}, pero se indicó --draw {text}.</translation>
    </message>
    <message>
        <source>The game in the file has passes {other}, but --passes {text} was given.</source>
        <translation>La partida del archivo tiene «passes: {other}», pero se indicó --passes {text}.</translation>
    </message>
    <message>
        <source>Line {line}: {sentence}</source>
        <translation>Línea {line}: {sentence}</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>el disco está lleno</translation>
    </message>
    <message>
        <source>the folder is read-only</source>
        <translation>la carpeta es de solo lectura</translation>
    </message>
    <message>
        <source>permission is denied</source>
        <translation>faltan permisos</translation>
    </message>
    <message>
        <source>the file cannot be opened</source>
        <translation>el archivo no se puede abrir</translation>
    </message>
    <message>
        <source>the disk reports an error</source>
        <translation>el disco da un error</translation>
    </message>
    <message>
        <source>another program holds the file</source>
        <translation>otro programa está usando el archivo</translation>
    </message>
    <message>
        <source>a fault in Kapall</source>
        <translation>un error de Kapall</translation>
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
            <numerusform>%Ln jugada</numerusform>
            <numerusform>%Ln jugadas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>I won at Kapall! {facts}</source>
        <translation>¡Gané en Kapall! {facts}</translation>
    </message>
    <message numerus="yes">
        <source>I finished a Kapall game that came with %Ln move(s) made. {facts}</source>
        <translation>
            <numerusform>Terminé una partida de Kapall que venía con %Ln jugada hecha. {facts}</numerusform>
            <numerusform>Terminé una partida de Kapall que venía con %Ln jugadas hechas. {facts}</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot save {name}: {cause}.</source>
        <translation>No se puede guardar {name}: {cause}.</translation>
    </message>
    <message>
        <source>The game is copied. A friend can paste it into Kapall.</source>
        <translation>Partida copiada. Quien la reciba puede pegarla en Kapall.</translation>
    </message>
    <message>
        <source>Kapall games (*.kapall)</source>
        <translation>Partidas de Kapall (*.kapall)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Guardar la partida</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Abrir una partida</translation>
    </message>
    <message>
        <source>Export the history</source>
        <translation>Exportar el historial</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Archivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>Another version of Kapall is open. Close its window, and this one opens by itself.</source>
        <translation>Hay otra versión de Kapall abierta. Cierra su ventana y esta se abrirá sola.</translation>
    </message>
    <message>
        <source>Cannot open {name}. {cause}</source>
        <translation>No se puede abrir {name}. {cause}</translation>
    </message>
    <message>
        <source>The position is copied, with ? for each unseen card.</source>
        <translation>Posición copiada, con ? por cada carta sin ver.</translation>
    </message>
    <message>
        <source>Copy a game, a deal number or a board first.</source>
        <translation>Copia antes una partida, un número de reparto o una posición.</translation>
    </message>
    <message>
        <source>Your latest moves could not be saved ({reason}). If you quit now, they are lost.</source>
        <translation>No se pudieron guardar tus últimas jugadas ({reason}). Si sales ahora, se perderán.</translation>
    </message>
    <message>
        <source>Quit Kapall?</source>
        <translation>¿Salir de Kapall?</translation>
    </message>
    <message>
        <source>&amp;Save the game as a file…</source>
        <translation>&amp;Guardar en un archivo…</translation>
    </message>
    <message>
        <source>&amp;Quit anyway</source>
        <translation>&amp;Salir de todos modos</translation>
    </message>
    <message>
        <source>Cannot paste that. {cause}</source>
        <translation>No se puede pegar eso. {cause}</translation>
    </message>
</context>
<context>
    <name>FirstLesson</name>
    <message>
        <source>First lesson</source>
        <translation>Primera lección</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>Paso {number} de {count}</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>Volver a tu partida</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Jugar de verdad</translation>
    </message>
    <message>
        <source>Columns are built downwards, red and black in turn.</source>
        <translation>Las columnas van de mayor a menor, alternando rojo y negro.</translation>
    </message>
    <message>
        <source>Drag the red nine onto the black ten, or press 2 and then 1.</source>
        <translation>Arrastra el nueve rojo sobre el diez negro, o pulsa 2 y luego 1.</translation>
    </message>
    <message>
        <source>That freed a face-down card. To win, you must turn them all.</source>
        <translation>Liberaste una carta boca abajo. Para ganar hay que voltearlas todas.</translation>
    </message>
    <message>
        <source>Click the face-down card, or press 2.</source>
        <translation>Haz clic en la carta boca abajo, o pulsa 2.</translation>
    </message>
    <message>
        <source>The stock holds the rest of the cards.</source>
        <translation>El resto de las cartas está en el mazo.</translation>
    </message>
    <message>
        <source>Click the stock to draw one, or press D.</source>
        <translation>Haz clic en el mazo para robar una, o pulsa D.</translation>
    </message>
    <message>
        <source>Each suit has a foundation, built up from ace to king.</source>
        <translation>Cada palo tiene su base, que va del as al rey.</translation>
    </message>
    <message>
        <source>Double-click the ace to send it up, or press W and then F.</source>
        <translation>Haz doble clic en el as para subirlo, o pulsa W y luego F.</translation>
    </message>
    <message>
        <source>Moving a column’s last card leaves it empty.</source>
        <translation>Si mueves la última carta de una columna, queda vacía.</translation>
    </message>
    <message>
        <source>Put the black eight on the red nine, or press 2 and then 1.</source>
        <translation>Pon el ocho negro sobre el nueve rojo, o pulsa 2 y luego 1.</translation>
    </message>
    <message>
        <source>Only a king can start an empty column. Its cards go with it.</source>
        <translation>Una columna vacía solo admite un rey. Sus cartas van con él.</translation>
    </message>
    <message>
        <source>Drag the red king to the empty column, or press 4 and then 2.</source>
        <translation>Arrastra el rey rojo a la columna vacía, o pulsa 4 y luego 2.</translation>
    </message>
    <message>
        <source>One card is still face down.</source>
        <translation>Aún queda una carta boca abajo.</translation>
    </message>
    <message>
        <source>Click it, or press 4.</source>
        <translation>Haz clic en ella, o pulsa 4.</translation>
    </message>
    <message>
        <source>With every card face up, the rest can play itself.</source>
        <translation>Con todas las cartas boca arriba, el resto se juega solo.</translation>
    </message>
    <message>
        <source>Press Finish, and all the cards go up.</source>
        <translation>Pulsa Terminar y subirán todas las cartas.</translation>
    </message>
    <message>
        <source>All four foundations are full. You won!</source>
        <translation>Las cuatro bases están completas. ¡Ganaste!</translation>
    </message>
    <message>
        <source>That is the whole game. If you get stuck, ask for a hint.</source>
        <translation>Eso es todo. Si no sabes cómo seguir, pide una pista.</translation>
    </message>
</context>
<context>
    <name>Habit</name>
    <message>
        <source>Giving up with a way on</source>
        <translation>Rendirse cuando aún hay salida</translation>
    </message>
    <message>
        <source>Putting a needed stock card out of reach</source>
        <translation>Dejar fuera de alcance una carta útil del mazo</translation>
    </message>
    <message>
        <source>Playing stock cards that help nothing</source>
        <translation>Jugar cartas del mazo que no ayudan</translation>
    </message>
    <message>
        <source>Choosing the wrong king or twin</source>
        <translation>Equivocarse de rey o de gemela</translation>
    </message>
    <message>
        <source>Emptying a column with no king in sight</source>
        <translation>Vaciar una columna sin un rey a la vista</translation>
    </message>
    <message>
        <source>Giving a stock card another card’s place</source>
        <translation>Dar a una carta del mazo el lugar de otra</translation>
    </message>
    <message>
        <source>Uncovering the shallower pile</source>
        <translation>Destapar la pila más baja</translation>
    </message>
    <message>
        <source>Drawing past a card that you need</source>
        <translation>Dejar pasar una carta necesaria</translation>
    </message>
    <message>
        <source>Sending cards up too early</source>
        <translation>Subir cartas antes de tiempo</translation>
    </message>
    <message>
        <source>Other slips</source>
        <translation>Otros descuidos</translation>
    </message>
    <message numerus="yes">
        <source>You did it %n time(s) in your latest {games} games.</source>
        <translation>
            <numerusform>Lo hiciste %n vez en tus últimas {games} partidas.</numerusform>
            <numerusform>Lo hiciste %n veces en tus últimas {games} partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It costs you about %n win(s) in 100 games.</source>
        <translation>
            <numerusform>Te cuesta cerca de %n victoria cada 100 partidas.</numerusform>
            <numerusform>Te cuesta cerca de %n victorias cada 100 partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>↘ You do it less often than you did.</source>
        <translation>↘ Lo haces menos que antes.</translation>
    </message>
    <message>
        <source>↗ You do it more often than you did.</source>
        <translation>↗ Lo haces más que antes.</translation>
    </message>
    <message>
        <source>→ No clear change so far.</source>
        <translation>→ Sin cambios claros por ahora.</translation>
    </message>
</context>
<context>
    <name>Harm</name>
    <message>
        <source>It took the only place for {0:the}.</source>
        <translation>Ocupó el único lugar para {0:el}.</translation>
    </message>
    <message>
        <source>It was needed as a place for {0:the}.</source>
        <translation>Esa carta hacía falta como lugar para {0:el}.</translation>
    </message>
    <message>
        <source>It covered {0:the}, which could have gone up first.</source>
        <translation>Tapó {0:el}, que podía haber subido antes.</translation>
    </message>
    <message>
        <source>It covered {0:the}, which was needed back in a column.</source>
        <translation>Tapó {0:el}, que tenía que volver a una columna.</translation>
    </message>
    <message>
        <source>It put {cards:the} out of reach.</source>
        <translation>Dejó {cards:el} fuera de alcance.</translation>
    </message>
    <message>
        <source>It left {0:the} out of reach, which the better plan plays.</source>
        <translation>Dejó fuera de alcance {0:el}, que el mejor plan sí juega.</translation>
    </message>
    <message>
        <source>It left {0:the} without a place: the column was needed for {1:the}.</source>
        <translation>Dejó sin lugar {0:al}: la columna hacía falta para {1:el}.</translation>
    </message>
    <message>
        <source>It left {0:the} without a place: the column was needed for {1:the} or {2:the}.</source>
        <translation>Dejó sin lugar {0:al}: la columna hacía falta para {1:el} o {2:el}.</translation>
    </message>
    <message>
        <source>It took the only place for {0:the}, which had yet to turn up.</source>
        <translation>Ocupó el único lugar para {0:el}, que aún no había salido.</translation>
    </message>
    <message>
        <source>It took the only place for {cards:the}, which were still unseen.</source>
        <translation>Ocupó el único lugar para {cards:el}, que aún no habían salido.</translation>
    </message>
    <message numerus="yes">
        <source>It changed which stock cards come up, with %n of them unseen.</source>
        <translation>
            <numerusform>Cambió qué cartas salen del mazo, cuando quedaba %n sin ver.</numerusform>
            <numerusform>Cambió qué cartas salen del mazo, cuando quedaban %n sin ver.</numerusform>
        </translation>
    </message>
    <message>
        <source>After it, the coach finds no way to turn another card.</source>
        <translation>Tras esa jugada, el entrenador no encuentra cómo voltear otra carta.</translation>
    </message>
    <message>
        <source>It went up too early, and has to come back down.</source>
        <translation>Esa carta subió antes de tiempo y tiene que volver a bajar.</translation>
    </message>
    <message>
        <source>It came too soon: the better plan moves another card first.</source>
        <translation>Era demasiado pronto: el mejor plan mueve antes otra carta.</translation>
    </message>
    <message>
        <source>It frees no face-down card, and was better left in the waste.</source>
        <translation>Esa carta no libera ninguna boca abajo, y era mejor dejarla en el descarte.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation>Teclado y ratón</translation>
    </message>
    <message>
        <source>Keys on the table</source>
        <translation>Teclas en la mesa</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>In a review</source>
        <translation>En el análisis</translation>
    </message>
    <message>
        <source>About Kapall</source>
        <translation>Acerca de Kapall</translation>
    </message>
    <message>
        <source>Klondike solitaire, with no ads, no account and no network.</source>
        <translation>Solitario Klondike sin anuncios, sin cuenta y sin conexión.</translation>
    </message>
    <message>
        <source>Your games are kept in {folder}.</source>
        <translation>Tus partidas se guardan en {folder}.</translation>
    </message>
    <message>
        <source>The translations were written by a language model, and no native speaker has reviewed them. To correct one, open an issue where you got Kapall, with the words as they are and as they should be.</source>
        <translation>Las traducciones las escribió un modelo de lenguaje, y ningún hablante nativo las ha revisado. Para corregir una, abre una incidencia donde obtuviste Kapall e indica qué dice y qué debería decir.</translation>
    </message>
    <message>
        <source>Built with Qt {qt} and PySide6, under the LGPL.</source>
        <translation>Hecho con Qt {qt} y PySide6, bajo la licencia LGPL.</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <translation>Robar del mazo</translation>
    </message>
    <message>
        <source>Pick up from the waste, a column or a foundation</source>
        <translation>Tomar del descarte, de una columna o de una base</translation>
    </message>
    <message>
        <source>Put down there: W 3, 5 F and 2 6 are each one move</source>
        <translation>Soltar ahí: W 3, 5 F y 2 6 son una jugada cada uno</translation>
    </message>
    <message>
        <source>Turn a face-down top card</source>
        <translation>Voltear una carta boca abajo que esté libre</translation>
    </message>
    <message>
        <source>Step to the next foundation’s card</source>
        <translation>Pasar a la carta de la base siguiente</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move the focus</source>
        <translation>Mover el foco</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Pick up or put down</source>
        <translation>Tomar o soltar</translation>
    </message>
    <message>
        <source>Play as a double-click would</source>
        <translation>Jugar como con un doble clic</translation>
    </message>
    <message>
        <source>Put back, close a message, or leave full screen</source>
        <translation>Devolver la carta, cerrar un mensaje o salir de la pantalla completa</translation>
    </message>
    <message>
        <source>Go to the buttons of a message</source>
        <translation>Ir a los botones de un mensaje</translation>
    </message>
    <message>
        <source>The move before or after</source>
        <translation>Jugada anterior o siguiente</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>The deal, or the last move</source>
        <translation>El reparto o la última jugada</translation>
    </message>
    <message>
        <source>The key moment before or after</source>
        <translation>Momento clave anterior o siguiente</translation>
    </message>
    <message>
        <source>Play the moves, or pause</source>
        <translation>Reproducir las jugadas o pausar</translation>
    </message>
    <message>
        <source>At a mistake, be shown the better line</source>
        <translation>En un error, ver la mejor continuación</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Arrastrar</translation>
    </message>
    <message>
        <source>Move a card or a run</source>
        <translation>Mover una carta o una escalera</translation>
    </message>
    <message>
        <source>Click, click</source>
        <translation>Clic, clic</translation>
    </message>
    <message>
        <source>Pick a card up, then put it down</source>
        <translation>Tomar una carta y luego soltarla</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Doble clic</translation>
    </message>
    <message>
        <source>Send a card up, or else to its best column</source>
        <translation>Subir una carta o, si no, llevarla a su mejor columna</translation>
    </message>
    <message>
        <source>Right-click the felt</source>
        <translation>Clic derecho en el tapete</translation>
    </message>
    <message>
        <source>Send up all safe cards</source>
        <translation>Subir todas las cartas seguras</translation>
    </message>
    <message>
        <source>Hold the right button</source>
        <translation>Mantener el botón derecho</translation>
    </message>
    <message>
        <source>See a covered card whole</source>
        <translation>Ver entera una carta tapada</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Bases</translation>
    </message>
    <message>
        <source>Tableau: columns 1 to 7</source>
        <translation>Tablero: columnas 1 a 7</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Reparto</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Won, assisted</source>
        <translation>Ganada, asistida</translation>
    </message>
    <message>
        <source>Solution shown</source>
        <translation>Solución vista</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Todos los resultados</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Todas las reglas</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Analizar</translation>
    </message>
    <message>
        <source>Con&amp;tinue</source>
        <translation>Co&amp;ntinuar</translation>
    </message>
    <message>
        <source>&amp;Deal again</source>
        <translation>Repe&amp;tir</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>Cop&amp;iar</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>&amp;Guardar como…</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this language, in itself.</extracomment>
        <translation>Español</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>es</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Siguiente</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lecciones</translation>
    </message>
    <message>
        <source>&amp;Your mistakes</source>
        <translation>&amp;Tus errores</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>&amp;Retos</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be judged</source>
        <translation>
            <numerusform>No se pudo evaluar %n partida</numerusform>
            <numerusform>No se pudieron evaluar %n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Your habits, accuracy and mistakes come from the other games.</source>
        <translation>Tus hábitos, tu precisión y tus errores salen de las demás partidas.</translation>
    </message>
    <message>
        <source>An example from your games</source>
        <translation>Un ejemplo de tus partidas</translation>
    </message>
    <message>
        <source>Do this next</source>
        <translation>Tu próximo paso</translation>
    </message>
    <message>
        <source>Your costliest habit</source>
        <translation>Tu hábito más costoso</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) to go.</source>
        <translation>
            <numerusform>Falta %n partida.</numerusform>
            <numerusform>Faltan %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Revisando tus partidas…</translation>
    </message>
    <message numerus="yes">
        <source>Finish %n more game(s) under these rules, and Kapall will name it.</source>
        <translation>
            <numerusform>Termina %n partida más con estas reglas y Kapall te dirá cuál es.</numerusform>
            <numerusform>Termina %n partidas más con estas reglas y Kapall te dirá cuál es.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few games to tell</source>
        <translation>Aún hay pocas partidas para saberlo</translation>
    </message>
    <message>
        <source>Your accuracy: {share} of your decisions cost little or nothing.</source>
        <translation>Tu precisión: el {share} de tus decisiones costó poco o nada.</translation>
    </message>
    <message>
        <source>None worth naming</source>
        <translation>Ninguno digno de mención</translation>
    </message>
    <message>
        <source>The cure: {rule}</source>
        <translation>El remedio: {rule}</translation>
    </message>
    <message>
        <source>The rules of the game, by playing them.</source>
        <translation>Aprende las reglas jugando.</translation>
    </message>
    <message>
        <source>A position where you went wrong comes back after one, three and seven days, until you have played it right three times.</source>
        <translation>Cada posición en la que te equivocaste vuelve al cabo de uno, tres y siete días, hasta que la juegues bien tres veces.</translation>
    </message>
    <message>
        <source>No mistake is waiting today</source>
        <translation>Hoy no hay errores pendientes</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to play right</source>
        <translation>
            <numerusform>%n error por corregir</numerusform>
            <numerusform>%n errores por corregir</numerusform>
        </translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>{right} right of your latest {tried}.</source>
        <translation>Aciertos recientes: {right} de {tried}.</translation>
    </message>
    <message>
        <source>Not tried yet.</source>
        <translation>Aún sin intentar.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Each comes from your weakest theme. You have solved {solved} of {count}.</source>
        <translation>Cada reto es de tu tema más flojo. Has resuelto {solved} de {count}.</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Tus errores</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>You moved {card:the}.</source>
        <translation>Moviste {card:el}.</translation>
    </message>
    <message>
        <source>It cost {share} of a win.</source>
        <translation>Costó el {share} de una victoria.</translation>
    </message>
    <message>
        <source>It comes back on {day}.</source>
        <translation>Vuelve el {day}.</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>With this rule, a simulated player’s typical win took {after} moves, down from {before}, and it won no less often.</source>
        <translation>Con esta regla, la victoria típica de un jugador simulado bajó de {before} a {after} jugadas, sin que ganara menos veces.</translation>
    </message>
    <message>
        <source>With this rule, a simulated player won {share} more games.</source>
        <translation>Con esta regla, un jugador simulado ganó un {share} más de partidas.</translation>
    </message>
    <message>
        <source>Do not give up early</source>
        <translation>No te rindas tan pronto</translation>
    </message>
    <message>
        <source>Play on until a whole pass through the stock changes nothing.</source>
        <translation>Sigue hasta que una pasada entera por el mazo no cambie nada.</translation>
    </message>
    <message>
        <source>Every card that you move changes what the next pass offers. Look at a card that lies on face-down ones, and ask which stock cards would make a place for it.</source>
        <translation>Cada carta que mueves cambia lo que ofrece la pasada siguiente. Fíjate en una carta que tape otras boca abajo y piensa qué cartas del mazo le harían un lugar.</translation>
    </message>
    <message>
        <source>Split a run</source>
        <translation>Divide una escalera</translation>
    </message>
    <message>
        <source>Move part of a run, to send up the card under it.</source>
        <translation>Mueve parte de una escalera para subir la carta que tapa.</translation>
    </message>
    <message>
        <source>A run need not move whole. Its lower part can go to the other card of the same rank and colour, and leave a card free for its foundation.</source>
        <translation>No hace falta mover una escalera entera. Su parte final puede pasar a la otra carta del mismo valor y color, y dejar una carta libre para subir a su base.</translation>
    </message>
    <message>
        <source>Hold a card back</source>
        <translation>Espera para subir</translation>
    </message>
    <message>
        <source>Send a card up only when it is safe, or frees a face-down one.</source>
        <translation>Sube una carta solo si es segura o si libera otra boca abajo.</translation>
    </message>
    <message>
        <source>A card in a column is a place for another. Aces and twos are always safe to send up; a higher card is safe once no lower one can need it.</source>
        <translation>Una carta en una columna sirve de lugar para otra. Los ases y los doses siempre se pueden subir sin riesgo; una carta más alta es segura cuando ninguna más baja puede necesitarla.</translation>
    </message>
    <message>
        <source>Uncover first</source>
        <translation>Primero, destapa</translation>
    </message>
    <message>
        <source>Free a face-down card first, unless that spoils a better plan.</source>
        <translation>Libera primero una carta boca abajo, salvo que eso arruine un plan mejor.</translation>
    </message>
    <message>
        <source>Games are lost to the cards that stay face down. A stock card comes round again, so it should seldom get the place that a card on a pile could have.</source>
        <translation>Las partidas se pierden por las cartas que quedan boca abajo. Una carta del mazo vuelve a salir, así que rara vez debe ocupar el lugar que podría usar la de una pila.</translation>
    </message>
    <message>
        <source>The deepest pile first</source>
        <translation>Primero, la pila más alta</translation>
    </message>
    <message>
        <source>Given the choice, uncover the pile with most face-down cards.</source>
        <translation>Si puedes elegir, destapa la pila con más cartas boca abajo.</translation>
    </message>
    <message>
        <source>Two cards often want the same place, and only one gets it. The one that stays should hold as few cards down as it can. Choose another pile only for a gain that you can see.</source>
        <translation>A menudo dos cartas quieren el mismo lugar, y solo una lo consigue. Conviene que la que se queda tape las menos posibles. Elige otra pila solo si ves que ganas algo con ello.</translation>
    </message>
    <message>
        <source>A column for a king</source>
        <translation>Una columna para un rey</translation>
    </message>
    <message>
        <source>Empty a column only when a king is waiting for it.</source>
        <translation>Vacía una columna solo si hay un rey esperándola.</translation>
    </message>
    <message>
        <source>An empty column is of no use without a king, and the cards that leave it take a place that another card may need. The move can wait.</source>
        <translation>Una columna vacía no sirve de nada sin un rey, y las cartas que salen de ella ocupan un lugar que otra puede necesitar. Esa jugada puede esperar.</translation>
    </message>
    <message>
        <source>Bring a card back</source>
        <translation>Baja una carta</translation>
    </message>
    <message>
        <source>Take a card down from its foundation, to free a face-down one.</source>
        <translation>Baja una carta de su base para liberar otra boca abajo.</translation>
    </message>
    <message>
        <source>The top card of a foundation is still in play. Back in a column, it can be the place that a card on a pile has been waiting for.</source>
        <translation>La carta de arriba de una base sigue en juego. De vuelta en una columna, puede ser el lugar que esperaba la carta de una pila.</translation>
    </message>
    <message>
        <source>Kings and twins</source>
        <translation>Reyes y gemelas</translation>
    </message>
    <message>
        <source>Give a stock card the last place of its kind only if that helps a pile.</source>
        <translation>Da a una carta del mazo el último lugar de su tipo solo si eso ayuda a una pila.</translation>
    </message>
    <message>
        <source>Twins have the same rank and colour, and want the same places; all four kings want an empty column. The one that you cannot see may lie on face-down cards.</source>
        <translation>Las gemelas tienen el mismo valor y color, y quieren los mismos lugares; los cuatro reyes quieren una columna vacía. La que no ves puede estar tapando cartas boca abajo.</translation>
    </message>
    <message>
        <source>Leave it in the stock</source>
        <translation>Déjala en el mazo</translation>
    </message>
    <message>
        <source>Leave a stock card that helps no pile and may be in the way.</source>
        <translation>Deja en el mazo la carta que no ayuda a ninguna pila y puede estorbar.</translation>
    </message>
    <message>
        <source>In draw 1, every stock card is there when you need it. Once it is in a column, it covers a place that a hidden card may need. This rule is for draw 1 alone.</source>
        <translation>En Robar 1, todas las cartas del mazo están ahí cuando las necesitas. Una vez en una columna, ocupan un lugar que puede hacerle falta a una carta oculta. Esta regla solo vale para Robar 1.</translation>
    </message>
    <message>
        <source>The order of the stock</source>
        <translation>El orden del mazo</translation>
    </message>
    <message>
        <source>Look through the stock first, and keep playable cards within reach.</source>
        <translation>Mira primero todo el mazo y mantén al alcance las cartas que puedas jugar.</translation>
    </message>
    <message>
        <source>In draw 3, taking a card shifts all those after it. Point at the waste’s top card, and the strip shows which would go out of reach. If one of those could be played, leave the card, unless a pile needs it.</source>
        <translation>En Robar 3, tomar una carta desplaza todas las que vienen después. Señala la carta de arriba del descarte y la tira te mostrará cuáles quedarían fuera de alcance. Si alguna de ellas se puede jugar, deja la carta, salvo que una pila la necesite.</translation>
    </message>
    <message>
        <source>Save a pass</source>
        <translation>Ahorra una pasada</translation>
    </message>
    <message>
        <source>Play a stock card as it passes, if it is in no card’s way.</source>
        <translation>Juega una carta del mazo en cuanto salga, si no estorba a ninguna otra.</translation>
    </message>
    <message>
        <source>A card that you draw past costs a whole round of the stock to fetch. Take it now, unless it takes a place that its twin may need, covers a card that will soon go up, or puts a needed card out of reach.</source>
        <translation>Recuperar una carta que dejaste pasar cuesta una pasada entera. Tómala ya, salvo que ocupe un lugar que su gemela pueda necesitar, tape una carta que pronto subirá o deje fuera de alcance una carta necesaria.</translation>
    </message>
</context>
<context>
    <name>Loss</name>
    <message>
        <source>You turned up every card in the columns.</source>
        <translation>Volteaste todas las cartas de las columnas.</translation>
    </message>
    <message numerus="yes">
        <source>You turned up all but %Ln card(s).</source>
        <translation>
            <numerusform>Solo te faltó voltear %Ln carta.</numerusform>
            <numerusform>Solo te faltó voltear %Ln cartas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got %Ln card(s) onto the foundations.</source>
        <translation>
            <numerusform>Subiste %Ln carta a las bases.</numerusform>
            <numerusform>Subiste %Ln cartas a las bases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You turned up %Ln face-down card(s).</source>
        <translation>
            <numerusform>Volteaste %Ln carta.</numerusform>
            <numerusform>Volteaste %Ln cartas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Jugada</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Entrenador</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Draw from the stock.</source>
        <translation>Roba del mazo.</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <translation>Voltea el descarte.</translation>
    </message>
    <message>
        <source>Turn the top card of column {column}.</source>
        <translation>Voltea la carta de la columna {column}.</translation>
    </message>
    <message>
        <source>Move {card:the} to its foundation.</source>
        <translation>Sube {card:el} a su base.</translation>
    </message>
    <message>
        <source>Move {card:the} onto {target:the}.</source>
        <translation>Pon {card:el} sobre {target:el}.</translation>
    </message>
    <message>
        <source>Move {card:the} to column {column}.</source>
        <translation>Mueve {card:el} a la columna {column}.</translation>
    </message>
    <message>
        <source>The waste is turned over.</source>
        <translation>Descarte volteado.</translation>
    </message>
    <message>
        <source>Drew {card:the}.</source>
        <translation>Robaste {card:el}.</translation>
    </message>
    <message>
        <source>Turned up {card:the} in column {column}.</source>
        <translation>Salió {card:el} en la columna {column}.</translation>
    </message>
    <message>
        <source>{card:Name} to its foundation.</source>
        <translation>{card:Name} a su base.</translation>
    </message>
    <message>
        <source>{card:Name} to column {column}.</source>
        <translation>{card:Name} a la columna {column}.</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Turn it</source>
        <translation>Voltear</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Robar</translation>
    </message>
    <message>
        <source>Turn over</source>
        <translation>Voltear</translation>
    </message>
    <message>
        <source>Draw and play</source>
        <translation>Robar y jugar</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Cannot save just now ({reason}). Play on: saving catches up once it can.</source>
        <translation>Ahora no se puede guardar ({reason}). Sigue jugando: todo se guardará en cuanto sea posible.</translation>
    </message>
    <message>
        <source>Your saved games are from a newer Kapall and are left untouched, so nothing that you play now is saved.</source>
        <translation>Tus partidas guardadas son de un Kapall más reciente y se dejan intactas, así que lo que juegues ahora no se guardará.</translation>
    </message>
    <message>
        <source>Your saved games could not be upgraded ({reason}) and are left untouched, so nothing that you play now is saved.</source>
        <translation>Tus partidas guardadas no se pudieron actualizar ({reason}) y se dejan intactas, así que lo que juegues ahora no se guardará.</translation>
    </message>
    <message numerus="yes">
        <source>Another file had taken the place of your saved games. Kapall has joined in %Ln game(s) from its backup, so you have the games of both.</source>
        <translation>
            <numerusform>Otro archivo había reemplazado el de tus partidas. Kapall le añadió %Ln partida de su copia de seguridad, así que tienes las de ambos.</numerusform>
            <numerusform>Otro archivo había reemplazado el de tus partidas. Kapall le añadió %Ln partidas de su copia de seguridad, así que tienes las de ambos.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have gone back to a backup. What you had before is kept as {name}.</source>
        <translation>Volviste a una copia de seguridad. Lo que tenías antes se conserva como {name}.</translation>
    </message>
    <message>
        <source>The file of saved games was missing.</source>
        <translation>Faltaba el archivo de partidas guardadas.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged, and is kept as {name}.</source>
        <translation>El archivo de partidas guardadas estaba dañado, y se conserva como {name}.</translation>
    </message>
    <message>
        <source>This game goes on from its last readable move.</source>
        <translation>Esta partida sigue desde la última jugada que se pudo leer.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could be read from it.</source>
        <translation>
            <numerusform>De él se pudo leer %Ln partida.</numerusform>
            <numerusform>De él se pudieron leer %Ln partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) came back from the backup of {day}.</source>
        <translation>
            <numerusform>Se recuperó %Ln partida de la copia de seguridad del {day}.</numerusform>
            <numerusform>Se recuperaron %Ln partidas de la copia de seguridad del {day}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Something went wrong ({summary}), but your game is safe. See {log}.</source>
        <translation>Algo salió mal ({summary}), pero tu partida está a salvo. Consulta {log}.</translation>
    </message>
    <message>
        <source>When should the change begin?</source>
        <translation>¿Cuándo quieres aplicar el cambio?</translation>
    </message>
    <message>
        <source>Now, with a new game</source>
        <translation>Ya, con partida nueva</translation>
    </message>
    <message>
        <source>With the next game</source>
        <translation>En la próxima partida</translation>
    </message>
    <message>
        <source>New to Klondike? A first lesson takes a few minutes.</source>
        <translation>¿No conoces el Klondike? Aprende en unos minutos.</translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation>Enséñame</translation>
    </message>
    <message>
        <source>Import my records…</source>
        <translation>Importar mis datos…</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>Volver a ella</translation>
    </message>
    <message>
        <source>Your last game was not finished.</source>
        <translation>Tu última partida quedó sin terminar.</translation>
    </message>
    <message>
        <source>Every card is face up, and the rest can play itself.</source>
        <translation>Todas las cartas están boca arriba; el resto se juega solo.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>The clock waits for you.</source>
        <translation>El reloj te espera.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>There is still a way on, with the cards that you have seen.</source>
        <translation>Aún hay una salida con las cartas que has visto.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Muéstrame</translation>
    </message>
    <message>
        <source>Never tell me</source>
        <translation>No avisar más</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Retroceder</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Shall Kapall turn face-down cards for you?</source>
        <translation>¿Quieres que Kapall voltee las cartas por ti?</translation>
    </message>
    <message>
        <source>Shall Kapall send cards up for you, once no other card can need them?</source>
        <translation>¿Quieres que Kapall suba las cartas cuando ninguna otra pueda necesitarlas?</translation>
    </message>
    <message>
        <source>Yes, please</source>
        <translation>Sí, por favor</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>No, gracias</translation>
    </message>
</context>
<context>
    <name>Open</name>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>&amp;Number, text or file</source>
        <translation>&amp;Número, texto o archivo</translation>
    </message>
    <message>
        <source>&amp;Set up a position</source>
        <translation>Crear una p&amp;osición</translation>
    </message>
    <message>
        <source>A deal number, a game or a position</source>
        <translation>Un número de reparto, una partida o una posición</translation>
    </message>
    <message>
        <source>Choose a &amp;file…</source>
        <translation>Elegir arc&amp;hivo…</translation>
    </message>
    <message>
        <source>Type a deal number, or paste a game, a board or another solver’s position. In a board, ? is a card that you do not know.</source>
        <translation>Escribe un número de reparto, o pega una partida o una posición (vale la de otro solucionador). Usa ? para las cartas que no conozcas.</translation>
    </message>
    <message>
        <source>The present pass</source>
        <translation>Pasada actual</translation>
    </message>
    <message>
        <source>There is nothing to open yet.</source>
        <translation>Aún no hay nada que abrir.</translation>
    </message>
    <message>
        <source>The position is ready to open.</source>
        <translation>Ya puedes abrir la posición.</translation>
    </message>
</context>
<context>
    <name>Peeking</name>
    <message>
        <source>Look at the hidden cards?</source>
        <translation>¿Ver las cartas ocultas?</translation>
    </message>
    <message>
        <source>This looks at the hidden cards.</source>
        <translation>Para esto hay que mirar las cartas ocultas.</translation>
    </message>
    <message>
        <source>Look at these moves?</source>
        <translation>¿Ver estas jugadas?</translation>
    </message>
    <message>
        <source>These are moves in the deal that you are playing.</source>
        <translation>Son jugadas del reparto que estás jugando.</translation>
    </message>
    <message>
        <source>You can still win the game, but it will count as assisted and set no record, and so will any later attempt at this deal.</source>
        <translation>Podrás ganar la partida, pero contará como asistida y no marcará ningún récord, igual que cualquier intento posterior con este reparto.</translation>
    </message>
    <message>
        <source>Hint is always free: it sees only what you see.</source>
        <translation>La pista nunca cuesta nada: solo ve lo que ves tú.</translation>
    </message>
    <message>
        <source>&amp;Look</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Do not ask again</source>
        <translation>&amp;No volver a preguntar</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Or type: 7h</source>
        <translation>O escribe: 7c</translation>
    </message>
    <message>
        <source>Type a rank and a suit, such as 7h, 10s or qd.</source>
        <translation>Escribe un valor y un palo, como 7c, 10p o qd.</translation>
    </message>
    <message>
        <source>Which card came up in column {column}?</source>
        <translation>¿Qué carta salió en la columna {column}?</translation>
    </message>
    <message>
        <source>Which card did you draw?</source>
        <translation>¿Qué carta robaste?</translation>
    </message>
    <message>
        <source>And which card lies on top?</source>
        <translation>¿Y cuál quedó arriba?</translation>
    </message>
    <message>
        <source>Which card lies on that one?</source>
        <translation>¿Qué carta hay sobre esa?</translation>
    </message>
    <message>
        <source>Which of the cards that you drew lies lowest?</source>
        <translation>De las cartas que robaste, ¿cuál quedó abajo?</translation>
    </message>
    <message>
        <source>{card:Name} has been seen already. Which card is it?</source>
        <translation>{card:El} ya salió. ¿Qué carta es?</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>A picture for the backs</source>
        <translation>Una imagen para el dorso</translation>
    </message>
    <message>
        <source>A picture for the table</source>
        <translation>Una imagen para el tapete</translation>
    </message>
    <message>
        <source>Cannot read {name}: {cause}.</source>
        <translation>No se puede leer {name}: {cause}.</translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png *.webp)</source>
        <translation>Imágenes (*.jpg *.jpeg *.png *.webp)</translation>
    </message>
    <message>
        <source>{name} is not a JPEG, PNG or WebP picture.</source>
        <translation>{name} no es una imagen JPEG, PNG ni WebP.</translation>
    </message>
    <message>
        <source>{name} is cut short or damaged.</source>
        <translation>El archivo {name} está incompleto o dañado.</translation>
    </message>
    <message>
        <source>{name} is past the limit of {size} MB or {pixels} megapixels.</source>
        <translation>{name} supera el límite de {size}&#xa0;MB o de {pixels} megapíxeles.</translation>
    </message>
    <message>
        <source>Drag the frame, or move it with the arrow keys.</source>
        <translation>Arrastra el marco o muévelo con las flechas.</translation>
    </message>
    <message>
        <source>&amp;Zoom:</source>
        <translation>&amp;Zoom:</translation>
    </message>
    <message>
        <source>Cannot remove the picture: {cause}.</source>
        <translation>No se puede quitar la imagen: {cause}.</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message>
        <source>Stock</source>
        <translation>Mazo</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Descarte</translation>
    </message>
    <message>
        <source>{suit} foundation</source>
        <translation>base de {suit}</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Columna {number}</translation>
    </message>
    <message>
        <source>Pass {number} of {limit}</source>
        <translation>Pasada {number} de {limit}</translation>
    </message>
</context>
<context>
    <name>Plan</name>
    <message numerus="yes">
        <source>and %n more step(s)</source>
        <translation>
            <numerusform>y %n paso más</numerusform>
            <numerusform>y %n pasos más</numerusform>
        </translation>
    </message>
    <message>
        <source>Step {letter}: {step}</source>
        <translation>Paso {letter}: {step}</translation>
    </message>
    <message numerus="yes">
        <source>%n more step(s) follow.</source>
        <translation>
            <numerusform>Queda %n paso más.</numerusform>
            <numerusform>Quedan %n pasos más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw once for {card:the}.</source>
        <translation>Roba una vez para sacar {card:el}.</translation>
    </message>
    <message>
        <source>Draw twice for {card:the}.</source>
        <translation>Roba dos veces para sacar {card:el}.</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n time(s) for {card:the}.</source>
        <translation>
            <numerusform>Roba %n vez para sacar {card:el}.</numerusform>
            <numerusform>Roba %n veces para sacar {card:el}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move it to its foundation.</source>
        <translation>Sube esa carta a su base.</translation>
    </message>
    <message>
        <source>Move it onto {target:the}.</source>
        <translation>Pon esa carta sobre {target:el}.</translation>
    </message>
    <message>
        <source>Move it to column {column}.</source>
        <translation>Mueve esa carta a la columna {column}.</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>roba</translation>
    </message>
    <message>
        <source>draw twice</source>
        <translation>roba dos veces</translation>
    </message>
    <message numerus="yes">
        <source>draw %n time(s)</source>
        <translation>
            <numerusform>roba %n vez</numerusform>
            <numerusform>roba %n veces</numerusform>
        </translation>
    </message>
    <message>
        <source>turn a card in column {column}</source>
        <translation>voltea la carta de la columna {column}</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Puzzle, {difficulty}</source>
        <translation>Reto {difficulty}</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>fácil</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>intermedio</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>difícil</translation>
    </message>
</context>
<context>
    <name>Quiz</name>
    <message>
        <source>You made the move in red here. Can you find a better way?</source>
        <translation>Aquí hiciste la jugada marcada en rojo. ¿Ves algo mejor?</translation>
    </message>
    <message>
        <source>Free a face-down card, and draw no more than you must.</source>
        <translation>Libera una carta boca abajo sin robar más de lo necesario.</translation>
    </message>
    <message>
        <source>Find the best way to free a face-down card.</source>
        <translation>Busca la mejor forma de liberar una carta boca abajo.</translation>
    </message>
    <message>
        <source>Try another.</source>
        <translation>Prueba otra jugada.</translation>
    </message>
    <message>
        <source>The table shows the best that is left.</source>
        <translation>La mesa muestra lo mejor que queda por hacer.</translation>
    </message>
    <message>
        <source>Nothing lost so far. Go on.</source>
        <translation>Por ahora no has perdido nada. Sigue.</translation>
    </message>
    <message>
        <source>A draw only puts it off. There is a card to move first.</source>
        <translation>Robar solo lo aplaza. Antes hay que mover una carta.</translation>
    </message>
    <message>
        <source>That is the move that you made in the game.</source>
        <translation>Eso es lo que hiciste en la partida.</translation>
    </message>
    <message>
        <source>Right! The coach plays it the same way.</source>
        <translation>¡Bien! El entrenador juega igual.</translation>
    </message>
    <message>
        <source>Right! That is about as good as the coach’s way.</source>
        <translation>¡Bien! Vale más o menos lo mismo que lo que juega el entrenador.</translation>
    </message>
    <message numerus="yes">
        <source>Drawing past {card:the} would have cost %n more move(s).</source>
        <translation>
            <numerusform>Dejar pasar {card:el} habría costado %n jugada más.</numerusform>
            <numerusform>Dejar pasar {card:el} habría costado %n jugadas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your move in the game: {move}. {harm}</source>
        <translation>Tu jugada en la partida: «{move}». {harm}</translation>
    </message>
    <message>
        <source>The trap: {move}. {harm}</source>
        <translation>La trampa: «{move}». {harm}</translation>
    </message>
    <message numerus="yes">
        <source>That way takes %n more move(s).</source>
        <translation>
            <numerusform>Así hace falta %n jugada más.</numerusform>
            <numerusform>Así hacen falta %n jugadas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>That move cut your chance from {before} to {after}.</source>
        <translation>Esa jugada bajó tu probabilidad del {before} al {after}.</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <translation>&amp;Muéstrame</translation>
    </message>
    <message>
        <source>S&amp;kip</source>
        <translation>&amp;Omitir</translation>
    </message>
    <message>
        <source>Position {number} of {count}</source>
        <translation>Posición {number} de {count}</translation>
    </message>
    <message>
        <source>From one of your own games</source>
        <translation>De una de tus partidas</translation>
    </message>
    <message>
        <source>You gave this game up, with a way on</source>
        <translation>Aquí te rendiste, y había salida</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>The chance would fall to {odds}.</source>
        <translation>La probabilidad bajaría al {odds}.</translation>
    </message>
    <message>
        <source>The plan ends by turning a card in column {column}.</source>
        <translation>El plan termina al voltear una carta en la columna {column}.</translation>
    </message>
    <message>
        <source>The plan wins the game.</source>
        <translation>El plan gana la partida.</translation>
    </message>
    <message numerus="yes">
        <source>The plan sends %n more card(s) up, and ends there.</source>
        <translation>
            <numerusform>El plan sube %n carta más, y ahí termina.</numerusform>
            <numerusform>El plan sube %n cartas más, y ahí termina.</numerusform>
        </translation>
    </message>
    <message>
        <source>That frees a face-down card in column {column}.</source>
        <translation>Así liberas una carta boca abajo en la columna {column}.</translation>
    </message>
    <message>
        <source>That empties a column for {0:the}.</source>
        <translation>Así vacías una columna para {0:el}.</translation>
    </message>
    <message>
        <source>That makes a place for {0:the}.</source>
        <translation>Así abres un lugar para {0:el}.</translation>
    </message>
    <message>
        <source>That lets {0:the} move, which frees {1:the}.</source>
        <translation>Así podrás mover {0:el} y liberar {1:el}.</translation>
    </message>
    <message>
        <source>That frees {0:the} for its foundation.</source>
        <translation>Así {0:el} queda libre para subir.</translation>
    </message>
    <message>
        <source>That opens the way up for {0:the}.</source>
        <translation>Así abres paso {0:al} hacia su base.</translation>
    </message>
    <message>
        <source>That lets you bring {0:the} back down.</source>
        <translation>Así podrás volver a bajar {0:el}.</translation>
    </message>
    <message>
        <source>That frees {0:the}, which lies under it.</source>
        <translation>Así liberas {0:el}, que está debajo.</translation>
    </message>
    <message>
        <source>That brings {0:the} within reach.</source>
        <translation>Así {0:el} queda a tu alcance.</translation>
    </message>
    <message>
        <source>That empties column {column}.</source>
        <translation>Así vacías la columna {column}.</translation>
    </message>
    <message>
        <source>No card needs it to build on.</source>
        <translation>Esa carta no hace falta para poner otra encima.</translation>
    </message>
    <message>
        <source>This is the last pass, and a draw would cover it.</source>
        <translation>Es la última pasada, y al robar taparías esa carta.</translation>
    </message>
    <message>
        <source>Taking it as it passes can save a round of the stock.</source>
        <translation>Tomar esa carta en cuanto sale puede ahorrar una pasada.</translation>
    </message>
    <message>
        <source>Seeing it costs nothing.</source>
        <translation>Verla no cuesta nada.</translation>
    </message>
    <message>
        <source>Go for {0:the}.</source>
        <translation>Ve en busca {0:del}.</translation>
    </message>
    <message numerus="yes">
        <source>No single move frees a card, and %n card(s) of the stock are unseen.</source>
        <translation>
            <numerusform>Ninguna jugada libera por sí sola una carta, y en el mazo queda %n sin ver.</numerusform>
            <numerusform>Ninguna jugada libera por sí sola una carta, y en el mazo quedan %n sin ver.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look before you play: %n card(s) of the stock are unseen.</source>
        <translation>
            <numerusform>Mira antes de jugar: en el mazo queda %n carta sin ver.</numerusform>
            <numerusform>Mira antes de jugar: en el mazo quedan %n cartas sin ver.</numerusform>
        </translation>
    </message>
    <message>
        <source>Taking {0:the} now would put {1:the} out of reach.</source>
        <translation>Tomar ahora {0:el} dejaría {1:el} fuera de alcance.</translation>
    </message>
    <message>
        <source>Playing {0:the} would take the only place for {1:the}.</source>
        <translation>Jugar {0:el} le quitaría su único lugar {1:al}.</translation>
    </message>
    <message>
        <source>Moving {0:the} first would leave no place for {1:the}.</source>
        <translation>Mover primero {0:el} dejaría sin lugar {1:al}.</translation>
    </message>
    <message>
        <source>Moving {0:the} first would cover {1:the}, which is to go up.</source>
        <translation>Mover primero {0:el} taparía {1:el}, que tiene que subir.</translation>
    </message>
    <message>
        <source>Moving {0:the} now would take the only place for {1:the}, which may come from the stock.</source>
        <translation>Mover ahora {0:el} le quitaría su único lugar {1:al}, que puede salir del mazo.</translation>
    </message>
    <message>
        <source>Moving {0:the} first would lower the chance to {odds}.</source>
        <translation>Mover primero {0:el} bajaría la probabilidad al {odds}.</translation>
    </message>
    <message>
        <source>The card under {0:the} can only be {1:the}, so it can wait.</source>
        <translation>La carta que hay debajo {0:del} solo puede ser {1:el}, así que puede esperar.</translation>
    </message>
    <message>
        <source>The coach rates moving {0:the} first a little lower.</source>
        <translation>Al entrenador le parece un poco peor mover primero {0:el}.</translation>
    </message>
    <message>
        <source>You can still move {0:the} afterwards.</source>
        <translation>Después aún podrás mover {0:el}.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Only a king can start an empty column.</source>
        <translation>Una columna vacía solo admite un rey.</translation>
    </message>
    <message>
        <source>A card goes on the next higher one.</source>
        <translation>Cada carta va sobre la inmediatamente superior.</translation>
    </message>
    <message>
        <source>Red goes on black, and black on red.</source>
        <translation>Rojo va sobre negro, y negro sobre rojo.</translation>
    </message>
    <message>
        <source>Turn the face-down card first.</source>
        <translation>Voltea primero la carta boca abajo.</translation>
    </message>
    <message>
        <source>A foundation starts with its ace.</source>
        <translation>Una base empieza por su as.</translation>
    </message>
    <message>
        <source>A foundation takes its suit in order.</source>
        <translation>Una base solo admite su palo, y en orden.</translation>
    </message>
    <message>
        <source>The cards on it must move first.</source>
        <translation>Antes hay que mover las cartas de encima.</translation>
    </message>
    <message>
        <source>No card goes back to the stock or the waste.</source>
        <translation>Ninguna carta vuelve al mazo ni al descarte.</translation>
    </message>
    <message>
        <source>That card has no place just now.</source>
        <translation>Esa carta no tiene lugar por ahora.</translation>
    </message>
    <message>
        <source>There is no card to take there.</source>
        <translation>Ahí no hay ninguna carta que tomar.</translation>
    </message>
    <message>
        <source>That was the last pass through the stock.</source>
        <translation>Esa fue la última pasada por el mazo.</translation>
    </message>
    <message>
        <source>The stock is used up.</source>
        <translation>El mazo se acabó.</translation>
    </message>
    <message>
        <source>That is allowed, but try the marked move.</source>
        <translation>Eso se puede, pero prueba la jugada marcada.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>{card} up</source>
        <translation>{card} a la base</translation>
    </message>
    <message>
        <source>{card} on {target}</source>
        <translation>{card} sobre {target}</translation>
    </message>
    <message>
        <source>{card} to column {column}</source>
        <translation>{card} a la columna {column}</translation>
    </message>
    <message>
        <source>Par is the shortest win that Kapall can find for this deal.</source>
        <translation>El par es la victoria más corta que Kapall encuentra para este reparto.</translation>
    </message>
    <message>
        <source>Accuracy {share}</source>
        <translation>Precisión:&#xa0;{share}</translation>
    </message>
    <message>
        <source>To the deal</source>
        <translation>Ir al reparto</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Ir al final</translation>
    </message>
    <message>
        <source>&amp;Back to the review</source>
        <translation>&amp;Volver al análisis</translation>
    </message>
    <message>
        <source>&amp;Try from here</source>
        <translation>Pro&amp;bar desde aquí</translation>
    </message>
    <message>
        <source>&amp;Solution</source>
        <translation>&amp;Solución</translation>
    </message>
    <message>
        <source>&amp;Your game</source>
        <translation>&amp;Tu partida</translation>
    </message>
    <message>
        <source>H&amp;ide the cards again</source>
        <translation>&amp;Ocultar las cartas</translation>
    </message>
    <message>
        <source>Look at the h&amp;idden cards</source>
        <translation>Ver cartas &amp;ocultas</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>The coach sees only the cards that a player sees. Par is the shortest win that Kapall can find with every card in sight.</source>
        <translation>El entrenador solo ve las cartas que ve quien juega. El par es la victoria más corta que Kapall encuentra con todas las cartas a la vista.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>Entrenador</translation>
    </message>
    <message>
        <source>The coach does not win this deal.</source>
        <translation>El entrenador no gana este reparto.</translation>
    </message>
    <message numerus="yes">
        <source>Detours cost %Ln move(s).</source>
        <translation>
            <numerusform>Los rodeos costaron %Ln jugada.</numerusform>
            <numerusform>Los rodeos costaron %Ln jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kapall finds no detour.</source>
        <translation>Kapall no encuentra rodeos.</translation>
    </message>
    <message numerus="yes">
        <source>Undoing cost %Ln move(s).</source>
        <translation>
            <numerusform>Deshacer costó %Ln jugada.</numerusform>
            <numerusform>Deshacer costó %Ln jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A detour: it cost %Ln move(s).</source>
        <translation>
            <numerusform>Un rodeo: costó %Ln jugada.</numerusform>
            <numerusform>Un rodeo: costó %Ln jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach would have made that move too.</source>
        <translation>El entrenador también habría hecho esa jugada.</translation>
    </message>
    <message numerus="yes">
        <source>Just before this, undoing cost %Ln move(s).</source>
        <translation>
            <numerusform>Justo antes, deshacer costó %Ln jugada.</numerusform>
            <numerusform>Justo antes, deshacer costó %Ln jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The same cards could be played with fewer draws.</source>
        <translation>Se podían jugar las mismas cartas robando menos veces.</translation>
    </message>
    <message>
        <source>There was a shorter way from here.</source>
        <translation>Desde aquí había un atajo.</translation>
    </message>
    <message>
        <source>{card:The} was moved again at move {move}.</source>
        <translation>{card:El} se movió otra vez en la jugada {move}.</translation>
    </message>
    <message>
        <source>{card:The} could have been played, but waited until move {move}.</source>
        <translation>{card:El} ya se podía jugar, pero esperó hasta la jugada {move}.</translation>
    </message>
    <message numerus="yes">
        <source>This way reaches the position after move {move} in %Ln move(s) instead of {played}.</source>
        <translation>
            <numerusform>Así se llega a la posición tras la jugada {move} en %Ln jugada en vez de {played}.</numerusform>
            <numerusform>Así se llega a la posición tras la jugada {move} en %Ln jugadas en vez de {played}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These steps, and then the game’s own, reach the position after move {move} in %Ln move(s) instead of {played}.</source>
        <translation>
            <numerusform>Con estos pasos, y luego los de la partida, se llega a la posición tras la jugada {move} en %Ln jugada en vez de {played}.</numerusform>
            <numerusform>Con estos pasos, y luego los de la partida, se llega a la posición tras la jugada {move} en %Ln jugadas en vez de {played}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>+%Ln move(s)</source>
        <translation>
            <numerusform>+%Ln jugada</numerusform>
            <numerusform>+%Ln jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Key moments</source>
        <translation>Momentos clave</translation>
    </message>
    <message>
        <source>Chance of winning, from the cards seen</source>
        <translation>Probabilidad de ganar, según las cartas vistas</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Probabilidad de ganar</translation>
    </message>
    <message>
        <source>The solver’s win</source>
        <translation>Victoria del solucionador</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Muéstrame</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Mejor jugada</translation>
    </message>
    <message>
        <source>Shorter way</source>
        <translation>Atajo</translation>
    </message>
    <message>
        <source>As played</source>
        <translation>Lo jugado</translation>
    </message>
    <message>
        <source>This is how it can be won, from move {move} on.</source>
        <translation>Así se puede ganar a partir de la jugada {move}.</translation>
    </message>
    <message>
        <source>Looking through the game…</source>
        <translation>Analizando la partida…</translation>
    </message>
    <message>
        <source>A win, though move {move} put it at risk.</source>
        <translation>Ganaste, aunque la jugada {move} puso en peligro la victoria.</translation>
    </message>
    <message>
        <source>You gave up with a {odds} chance still to win.</source>
        <translation>Te rendiste cuando aún tenías un {odds} de probabilidad de ganar.</translation>
    </message>
    <message>
        <source>Move {move} cost you most.</source>
        <translation>La jugada {move} fue la más costosa.</translation>
    </message>
    <message>
        <source>A win, and the coach finds no clear mistake in it.</source>
        <translation>Ganaste, y el entrenador no encuentra errores claros.</translation>
    </message>
    <message>
        <source>A win, and the coach finds no mistake in it.</source>
        <translation>Ganaste, y el entrenador no encuentra errores.</translation>
    </message>
    <message>
        <source>No move has been made.</source>
        <translation>No se ha hecho ninguna jugada.</translation>
    </message>
    <message>
        <source>The coach finds no clear mistake in these moves.</source>
        <translation>El entrenador no encuentra errores claros en estas jugadas.</translation>
    </message>
    <message>
        <source>Some hidden cards are unknown, so Kapall cannot say if this could be won.</source>
        <translation>Algunas cartas ocultas no se conocen, así que Kapall no sabe si se podía ganar.</translation>
    </message>
    <message>
        <source>As the hidden cards lay, this deal could not be won.</source>
        <translation>Tal como estaban las cartas ocultas, este reparto no se podía ganar.</translation>
    </message>
    <message>
        <source>As the hidden cards lay, there was no win after move {move}. The coach, which cannot see them, would have made that move too.</source>
        <translation>Tal como estaban las cartas ocultas, tras la jugada {move} ya no se podía ganar. El entrenador, que no las ve, también habría hecho esa jugada.</translation>
    </message>
    <message>
        <source>As the hidden cards lay, there was no win after move {move}.</source>
        <translation>Tal como estaban las cartas ocultas, tras la jugada {move} ya no se podía ganar.</translation>
    </message>
    <message>
        <source>As the hidden cards lie, this game can still be won.</source>
        <translation>Tal como están las cartas ocultas, esta partida aún se puede ganar.</translation>
    </message>
    <message>
        <source>The solver could not settle whether or where this was lost.</source>
        <translation>El solucionador no pudo averiguar si la partida se perdió, ni dónde.</translation>
    </message>
    <message>
        <source>You played it well, but were unlucky to turn up {card:the}.</source>
        <translation>Jugaste bien, pero tuviste la mala suerte de que saliera {card:el}.</translation>
    </message>
    <message>
        <source>You played it well, but the stock was against you.</source>
        <translation>Jugaste bien, pero el mazo no te acompañó.</translation>
    </message>
    <message>
        <source>{praise} As for your move in the game: {harm}</source>
        <translation>{praise} Sobre tu jugada en la partida: {harm}</translation>
    </message>
    <message>
        <source>You won it this time. It was only a try, so nothing is counted.</source>
        <translation>Esta vez ganaste. Era solo una prueba, así que no cuenta.</translation>
    </message>
    <message>
        <source>Play on as you like: nothing here is stored or counted.</source>
        <translation>Juega como quieras: aquí nada se guarda ni cuenta.</translation>
    </message>
    <message>
        <source>The deal.</source>
        <translation>El reparto.</translation>
    </message>
    <message>
        <source>The game is won.</source>
        <translation>Partida ganada.</translation>
    </message>
    <message>
        <source>The solver’s win starts here.</source>
        <translation>Aquí empieza la victoria del solucionador.</translation>
    </message>
    <message>
        <source>{card:Name} onto {target:the}.</source>
        <translation>{card:Name} sobre {target:el}.</translation>
    </message>
    <message>
        <source>You gave up here, with a {before} chance still to win.</source>
        <translation>Aquí te rendiste, cuando aún tenías un {before} de probabilidad de ganar.</translation>
    </message>
    <message>
        <source>Can you find the way on?</source>
        <translation>¿Encuentras la salida?</translation>
    </message>
    <message>
        <source>A mistake: it cut your chance from {before} to {after}.</source>
        <translation>Un error: bajó tu probabilidad del {before} al {after}.</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>¿Encuentras una jugada mejor?</translation>
    </message>
    <message>
        <source>A doubtful move.</source>
        <translation>Una jugada dudosa.</translation>
    </message>
    <message>
        <source>Doubtful: it cut your chance from {before} to about {after}.</source>
        <translation>Jugada dudosa: bajó tu probabilidad del {before} a cerca del {after}.</translation>
    </message>
    <message>
        <source>Better: {advice}</source>
        <translation>Mejor: {advice}</translation>
    </message>
    <message>
        <source>You took back a move here, “{played}”, that would have cost {share} of a win. “{better}” was better.</source>
        <translation>Aquí deshiciste una jugada, «{played}», que habría costado el {share} de una victoria. Era mejor «{better}».</translation>
    </message>
    <message>
        <source>Good luck: your chance rose from {before} to {after}.</source>
        <translation>Buena suerte: tu probabilidad subió del {before} al {after}.</translation>
    </message>
    <message>
        <source>Bad luck: your chance fell from {before} to {after}.</source>
        <translation>Mala suerte: tu probabilidad bajó del {before} al {after}.</translation>
    </message>
    <message>
        <source>Good luck in the stock: your chance rose from {before} to {after}.</source>
        <translation>Buena suerte con el mazo: tu probabilidad subió del {before} al {after}.</translation>
    </message>
    <message>
        <source>Bad luck in the stock: your chance fell from {before} to {after}.</source>
        <translation>Mala suerte con el mazo: tu probabilidad bajó del {before} al {after}.</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>El reparto</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Te rendiste</translation>
    </message>
    <message>
        <source>Turn the waste</source>
        <translation>Voltea el descarte</translation>
    </message>
    <message>
        <source>Draw {card}</source>
        <translation>Roba {card}</translation>
    </message>
    <message>
        <source>Turn {card}</source>
        <translation>Voltea {card}</translation>
    </message>
    <message>
        <source>Second try</source>
        <translation>Otro intento</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Dudosa</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Suerte</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <translation>Mala suerte</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Draw {draw}</source>
        <translation>Robar {draw}</translation>
    </message>
    <message numerus="yes">
        <source>Draw {draw}, %n pass(es)</source>
        <translation>
            <numerusform>Robar {draw}, %n pasada</numerusform>
            <numerusform>Robar {draw}, %n pasadas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SetUp</name>
    <message>
        <source>One card fewer face down</source>
        <translation>Una carta menos boca abajo</translation>
    </message>
    <message>
        <source>One card more face down</source>
        <translation>Una carta más boca abajo</translation>
    </message>
    <message>
        <source>The card to change or remove</source>
        <translation>La carta que quieres cambiar o quitar</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>Ca&amp;mbiar</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>From the &amp;table</source>
        <translation>De la m&amp;esa</translation>
    </message>
    <message>
        <source>Edit the position that you are playing</source>
        <translation>Editar la posición que estás jugando</translation>
    </message>
    <message>
        <source>Start &amp;afresh</source>
        <translation>&amp;Vaciar</translation>
    </message>
    <message>
        <source>Point at a card or type it. Choose another pile on the table, or with ← and →; − and + change its face-down cards. To mend a card, choose it on the table, or with ↑ and ↓.</source>
        <translation>Señala una carta o escríbela. Elige otra pila en la mesa o con ← y →; − y + cambian sus cartas boca abajo. Para corregir una carta, elígela en la mesa o con ↑ y ↓.</translation>
    </message>
    <message>
        <source>Column {column}: {card:name} does not go on {under:the}.</source>
        <translation>Columna {column}: {card:el} no va sobre {under:el}.</translation>
    </message>
    <message>
        <source>Columns still without a face-up card: {columns}.</source>
        <translation>Columnas aún sin carta boca arriba: {columns}.</translation>
    </message>
    <message>
        <source>That leaves {count} cards for the stock and the waste, which hold at most 24. Some are missing from the columns or the foundations.</source>
        <translation>Quedan {count} cartas para el mazo y el descarte, donde caben 24 como máximo. Faltan algunas en las columnas o en las bases.</translation>
    </message>
    <message>
        <source>Removed: {card:name}.</source>
        <translation>Quitaste {card:el}.</translation>
    </message>
    <message>
        <source>{card:Name}: which card should it be?</source>
        <translation>{card:Name}: ¿qué carta debería ser?</translation>
    </message>
    <message>
        <source>Foundations: name the top card of each.</source>
        <translation>Bases: indica la carta de arriba de cada una.</translation>
    </message>
    <message>
        <source>Waste: name its cards from the bottom up.</source>
        <translation>Descarte: indica sus cartas de abajo arriba.</translation>
    </message>
    <message>
        <source>Stock: name the cards that you know, in drawing order.</source>
        <translation>Mazo: indica las cartas que conozcas, en el orden en que salen.</translation>
    </message>
    <message>
        <source>Column {column}: is there a card that covers {card:the}?</source>
        <translation>Columna {column}: ¿hay alguna carta sobre {card:el}?</translation>
    </message>
    <message>
        <source>Column {column}: which is its first face-up card?</source>
        <translation>Columna {column}: ¿cuál es su primera carta boca arriba?</translation>
    </message>
    <message>
        <source>{card:Name} has been placed already.</source>
        <translation>{card:El} ya está en la mesa.</translation>
    </message>
    <message>
        <source>{card:Name} is one too many: take a face-down card away first.</source>
        <translation>{card:El} no cabe: quita antes una carta boca abajo.</translation>
    </message>
    <message>
        <source>{card:Name} cannot be there, since a lower one lies elsewhere.</source>
        <translation>{card:El} no puede estar ahí, porque hay una carta más baja en otro lugar.</translation>
    </message>
    <message>
        <source>{card:Name} does not go on this column’s last card.</source>
        <translation>{card:El} no va sobre la última carta de esta columna.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>The settings file has a mistake in line {line}, and is not used.</source>
        <translation>El archivo de opciones tiene un error en la línea {line}, y no se usa.</translation>
    </message>
    <message>
        <source>The settings file is past the limit of {size} KB, and is not used.</source>
        <translation>El archivo de opciones supera el límite de {size}&#xa0;KB, y no se usa.</translation>
    </message>
    <message>
        <source>The settings file holds no settings.</source>
        <translation>El archivo de opciones no contiene ninguna opción.</translation>
    </message>
    <message>
        <source>Kapall does not understand what the settings file gives for {keys}.</source>
        <translation>Kapall no entiende lo que el archivo de opciones indica para {keys}.</translation>
    </message>
    <message>
        <source>The file is kept as {path}.</source>
        <translation>El archivo se conserva como {path}.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Ilimitadas</translation>
    </message>
    <message>
        <source>&amp;Passes:</source>
        <translation>&amp;Pasadas:</translation>
    </message>
    <message>
        <source>Remove this picture</source>
        <translation>Quitar esta imagen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>Aparie&amp;ncia</translation>
    </message>
    <message>
        <source>&amp;Draw:</source>
        <translation>&amp;Robar:</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Standard, timed</source>
        <translation>Estándar, con tiempo</translation>
    </message>
    <message>
        <source>Vegas</source>
        <translation>Las Vegas</translation>
    </message>
    <message>
        <source>&amp;Scoring:</source>
        <translation>P&amp;untuación:</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>Ganables</translation>
    </message>
    <message>
        <source>Winnable, easy</source>
        <translation>Ganables, fáciles</translation>
    </message>
    <message>
        <source>Winnable, medium</source>
        <translation>Ganables, intermedios</translation>
    </message>
    <message>
        <source>Winnable, hard</source>
        <translation>Ganables, difíciles</translation>
    </message>
    <message>
        <source>D&amp;eals:</source>
        <translation>R&amp;epartos:</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Según el sistema</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Idioma:</translation>
    </message>
    <message>
        <source>&amp;Turn face-down cards automatically</source>
        <translation>&amp;Voltear las cartas automáticamente</translation>
    </message>
    <message>
        <source>Send safe cards &amp;up automatically</source>
        <translation>&amp;Subir las cartas seguras automáticamente</translation>
    </message>
    <message>
        <source>One &amp;click plays a card to its best place</source>
        <translation>Un clic lleva la carta a su &amp;mejor lugar</translation>
    </message>
    <message>
        <source>Show the cloc&amp;k</source>
        <translation>Mostrar el re&amp;loj</translation>
    </message>
    <message>
        <source>Show the chance of &amp;winning</source>
        <translation>Mostrar la probabilidad de &amp;ganar</translation>
    </message>
    <message>
        <source>Tell me when I overlook a wa&amp;y on</source>
        <translation>Avisarme si paso por al&amp;to una salida</translation>
    </message>
    <message>
        <source>Sou&amp;nd</source>
        <translation>S&amp;onido</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clara</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscura</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lentos</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normales</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápidos</translation>
    </message>
    <message>
        <source>&amp;Back:</source>
        <translation>&amp;Dorso:</translation>
    </message>
    <message>
        <source>F&amp;elt:</source>
        <translation>&amp;Tapete:</translation>
    </message>
    <message>
        <source>&amp;Faces:</source>
        <translation>&amp;Baraja:</translation>
    </message>
    <message>
        <source>&amp;Window:</source>
        <translation>&amp;Ventana:</translation>
    </message>
    <message>
        <source>&amp;Motion:</source>
        <translation>E&amp;fectos:</translation>
    </message>
    <message>
        <source>Four &amp;colours</source>
        <translation>C&amp;uatro colores</translation>
    </message>
    <message>
        <source>Left-&amp;handed</source>
        <translation>Modo &amp;zurdo</translation>
    </message>
    <message>
        <source>Your picture {number}</source>
        <translation>Tu imagen {number}</translation>
    </message>
    <message>
        <source>Removed pictures are deleted when you press OK.</source>
        <translation>Las imágenes que quites se borran al pulsar Aceptar.</translation>
    </message>
    <message>
        <source>Vegas has one pass in draw 1 and three in draw 3.</source>
        <translation>Las Vegas permite una pasada en Robar 1 y tres en Robar 3.</translation>
    </message>
    <message>
        <source>With limited passes, deals are random.</source>
        <translation>Con pasadas limitadas, los repartos son al azar.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásica</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Letra grande</translation>
    </message>
    <message>
        <source>Eight-petal rose</source>
        <translation>Rosa de ocho pétalos</translation>
    </message>
    <message>
        <source>Knotwork</source>
        <translation>Entrelazado</translation>
    </message>
    <message>
        <source>Northern lights</source>
        <translation>Aurora boreal</translation>
    </message>
    <message>
        <source>Wool</source>
        <translation>Lana</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Musgo</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Océano</translation>
    </message>
    <message>
        <source>Heather</source>
        <translation>Brezo</translation>
    </message>
    <message>
        <source>Basalt</source>
        <translation>Basalto</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message>
        <source>Put back.</source>
        <translation>Carta devuelta.</translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>Pilas</translation>
    </message>
    <message>
        <source>{card:name}, face down</source>
        <translation>{card:name}, boca abajo</translation>
    </message>
    <message>
        <source>face-down card</source>
        <translation>carta boca abajo</translation>
    </message>
    <message>
        <source>{card:name}, picked up</source>
        <translation>{card:name}, en la mano</translation>
    </message>
    <message>
        <source>run from {card:name}</source>
        <translation>escalera desde {card:el}</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) face down</source>
        <translation>
            <numerusform>%n carta boca abajo</numerusform>
            <numerusform>%n cartas boca abajo</numerusform>
        </translation>
    </message>
    <message>
        <source>empty</source>
        <translation>sin cartas</translation>
    </message>
    <message>
        <source>no passes left</source>
        <translation>no quedan pasadas</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>Mesa de juego</translation>
    </message>
    <message>
        <source>Undone: {move}</source>
        <translation>Jugada deshecha: {move}</translation>
    </message>
    <message>
        <source>Message closed.</source>
        <translation>Mensaje cerrado.</translation>
    </message>
    <message>
        <source>Nothing is picked up.</source>
        <translation>No tienes ninguna carta en la mano.</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>Longest {count}</source>
        <translation>Mejor racha: {count}</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>R&amp;ecords</source>
        <translation>&amp;Datos</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>Pr&amp;ogreso</translation>
    </message>
    <message>
        <source>Hi&amp;story</source>
        <translation>&amp;Historial</translation>
    </message>
    <message>
        <source>Export to &amp;CSV…</source>
        <translation>Exportar a &amp;CSV…</translation>
    </message>
    <message>
        <source>C&amp;lear…</source>
        <translation>&amp;Borrar…</translation>
    </message>
    <message>
        <source>Exported to {name}.</source>
        <translation>Historial exportado a {name}.</translation>
    </message>
    <message>
        <source>Clear the statistics</source>
        <translation>Borrar las estadísticas</translation>
    </message>
    <message>
        <source>Clear the history and all records? A backup is kept.</source>
        <translation>¿Borrar el historial y todos los récords? Se guardará una copia de seguridad.</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>Nothing was cleared, as no backup could be made: {cause}.</source>
        <translation>No se borró nada, porque no se pudo hacer una copia de seguridad: {cause}.</translation>
    </message>
    <message>
        <source>Cleared. The backup is {name}.</source>
        <translation>Datos borrados. La copia de seguridad es {name}.</translation>
    </message>
    <message>
        <source>Play a game, and this page will show how you are doing, whether you are getting better, and how you compare with the coach. Every game is kept here, to review or to go on with.</source>
        <translation>Juega una partida y esta página te mostrará cómo te va, si estás mejorando y cómo quedas frente al entrenador. Aquí se guardan todas las partidas, para analizarlas o continuarlas.</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Analizar esta partida</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Winning streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Mejor tiempo</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Menos jugadas</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Mejor puntuación</translation>
    </message>
    <message>
        <source>Vegas balance</source>
        <translation>Saldo de Las Vegas</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Time to win</source>
        <translation>Tiempo por victoria</translation>
    </message>
    <message>
        <source>Moves over par</source>
        <translation>Jugadas sobre el par</translation>
    </message>
    <message>
        <source>How am I doing?</source>
        <translation>¿Cómo me va?</translation>
    </message>
    <message>
        <source>Am I getting better?</source>
        <translation>¿Estoy mejorando?</translation>
    </message>
    <message>
        <source>How good is that?</source>
        <translation>¿Es un buen resultado?</translation>
    </message>
    <message>
        <source>{won} won of {played}</source>
        <translation>Ganaste {won} de {played}</translation>
    </message>
    <message>
        <source>All Vegas games</source>
        <translation>Todas las de Las Vegas</translation>
    </message>
    <message>
        <source>Appears after a few games.</source>
        <translation>Aparece tras unas partidas.</translation>
    </message>
    <message>
        <source>Appears after a few wins.</source>
        <translation>Aparece tras unas victorias.</translation>
    </message>
    <message>
        <source>Working out par…</source>
        <translation>Calculando el par…</translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>Aún sin récord</translation>
    </message>
    <message>
        <source>Average {value}</source>
        <translation>Promedio: {value}</translation>
    </message>
    <message>
        <source>From {first} to {last}</source>
        <translation>De {first} a {last}</translation>
    </message>
    <message>
        <source>Steady at {last}</source>
        <translation>Estable en {last}</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Tú ganaste</translation>
    </message>
    <message>
        <source>The fair coach wins</source>
        <translation>El entrenador gana</translation>
    </message>
    <message>
        <source>Could be won</source>
        <translation>Ganables</translation>
    </message>
    <message>
        <source>This appears when you have finished a game.</source>
        <translation>Esto aparecerá cuando termines una partida.</translation>
    </message>
    <message>
        <source>Working it out: game {done} of {count}.</source>
        <translation>Calculando: partida {done} de {count}.</translation>
    </message>
    <message numerus="yes">
        <source>The deals of your latest %n game(s).</source>
        <translation>
            <numerusform>El reparto de %n partida, la última.</numerusform>
            <numerusform>Los repartos de tus últimas %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The deal of your latest game.</source>
        <translation>El reparto de tu última partida.</translation>
    </message>
    <message numerus="yes">
        <source>The solver could not settle %n of them.</source>
        <translation>
            <numerusform>El solucionador dejó %n sin aclarar.</numerusform>
            <numerusform>El solucionador dejó %n sin aclarar.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Assisted</source>
        <translation>Asistida</translation>
    </message>
    <message>
        <source>Score {score}</source>
        <translation>Puntos: {score}</translation>
    </message>
    <message>
        <source>Score {score}, balance {balance}</source>
        <translation>Puntos: {score}, saldo: {balance}</translation>
    </message>
    <message>
        <source>Chance {odds}</source>
        <translation>Probabilidad: {odds}</translation>
    </message>
    <message>
        <source>To beat: {bests}</source>
        <translation>Récord: {bests}</translation>
    </message>
    <message>
        <source>Moves {count}</source>
        <translation>Jugadas: {count}</translation>
    </message>
    <message>
        <source>Time {time}</source>
        <translation>Tiempo: {time}</translation>
    </message>
</context>
<context>
    <name>Stock</name>
    <message>
        <source>comes within reach</source>
        <translation>queda al alcance</translation>
    </message>
    <message>
        <source>goes out of reach</source>
        <translation>queda fuera de alcance</translation>
    </message>
    <message>
        <source>on top in this pass</source>
        <translation>sale en esta pasada</translation>
    </message>
    <message>
        <source>on top in the next pass</source>
        <translation>sale en la próxima pasada</translation>
    </message>
    <message>
        <source>the same cards come up</source>
        <translation>salen las mismas cartas</translation>
    </message>
    <message>
        <source>The stock and the waste are empty.</source>
        <translation>El mazo y el descarte están vacíos.</translation>
    </message>
    <message>
        <source>Stock, in drawing order: {cards}.</source>
        <translation>Mazo, en el orden en que se roba: {cards}.</translation>
    </message>
    <message>
        <source>Waste, from the bottom up: {cards}.</source>
        <translation>Descarte, de abajo arriba: {cards}.</translation>
    </message>
    <message>
        <source>On top in this pass: {cards}.</source>
        <translation>Cartas que salen en esta pasada: {cards}.</translation>
    </message>
    <message>
        <source>On top in the next pass: {cards}.</source>
        <translation>Cartas que salen en la pasada siguiente: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Not yet drawn: %n card(s).</source>
        <translation>
            <numerusform>Aún sin robar: %n carta.</numerusform>
            <numerusform>Aún sin robar: %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Face down in column {column}, from the top: {cards}.</source>
        <translation>Boca abajo en la columna {column}, desde arriba: {cards}.</translation>
    </message>
    <message>
        <source>If it is taken, these come within reach: {cards}.</source>
        <translation>Si tomas esa carta, quedan al alcance: {cards}.</translation>
    </message>
    <message>
        <source>These go out of reach: {cards}.</source>
        <translation>Quedan fuera de alcance: {cards}.</translation>
    </message>
    <message>
        <source>If it is taken, the same cards come up.</source>
        <translation>Si tomas esa carta, salen las mismas.</translation>
    </message>
    <message>
        <source>If {card} is taken:</source>
        <translation>Si tomas {card}:</translation>
    </message>
    <message numerus="yes">
        <source>%n unseen card(s)</source>
        <translation>
            <numerusform>%n carta sin ver</numerusform>
            <numerusform>%n cartas sin ver</numerusform>
        </translation>
    </message>
    <message>
        <source>The strip is closed.</source>
        <translation>Tira cerrada.</translation>
    </message>
</context>
<context>
    <name>SuitInName</name>
    <message>
        <source>spades</source>
        <translation>picas</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>corazones</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>tréboles</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>diamantes</translation>
    </message>
</context>
<context>
    <name>Transfer</name>
    <message>
        <source>Export your records</source>
        <translation>Exportar tus datos</translation>
    </message>
    <message>
        <source>Kapall’s records (*.zip)</source>
        <translation>Datos de Kapall (*.zip)</translation>
    </message>
    <message>
        <source>Exporting your records…</source>
        <translation>Exportando tus datos…</translation>
    </message>
    <message>
        <source>Kapall’s records (*.zip *.sqlite3)</source>
        <translation>Datos de Kapall (*.zip *.sqlite3)</translation>
    </message>
    <message>
        <source>Import records</source>
        <translation>Importar datos</translation>
    </message>
    <message>
        <source>Join the records in {name} to yours? Nothing is replaced.</source>
        <translation>¿Unir los datos de {name} a los tuyos? No se reemplaza nada.</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importar</translation>
    </message>
    <message>
        <source>Joining the records to yours…</source>
        <translation>Uniendo los datos a los tuyos…</translation>
    </message>
    <message>
        <source>Wait until the export or import has ended.</source>
        <translation>Espera a que termine la exportación o la importación.</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s) to {name}. On the other computer, choose Import records.</source>
        <translation>
            <numerusform>Se exportó %Ln partida a {name}. En el otro equipo, elige Importar datos.</numerusform>
            <numerusform>Se exportaron %Ln partidas a {name}. En el otro equipo, elige Importar datos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s).</source>
        <translation>
            <numerusform>Se añadió %Ln partida.</numerusform>
            <numerusform>Se añadieron %Ln partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Brought %Ln game(s) up to date.</source>
        <translation>
            <numerusform>Se actualizó %Ln partida.</numerusform>
            <numerusform>Se actualizaron %Ln partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No game was new.</source>
        <translation>No había partidas nuevas.</translation>
    </message>
    <message numerus="yes">
        <source>You already had %Ln game(s).</source>
        <translation>
            <numerusform>Ya tenías %Ln partida.</numerusform>
            <numerusform>Ya tenías %Ln partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your settings came too.</source>
        <translation>También se importaron tus opciones.</translation>
    </message>
    <message>
        <source>Your records from before are kept as {name}.</source>
        <translation>Tus datos anteriores se conservan como {name}.</translation>
    </message>
    <message>
        <source>Nothing was exported to {name}. {cause}</source>
        <translation>No se exportó nada a {name}. {cause}</translation>
    </message>
    <message>
        <source>Nothing was imported from {name}. {cause}</source>
        <translation>No se importó nada de {name}. {cause}</translation>
    </message>
    <message>
        <source>Kapall could not write: {reason}.</source>
        <translation>Kapall no pudo escribir: {reason}.</translation>
    </message>
</context>
<context>
    <name>Victory</name>
    <message>
        <source>You won!</source>
        <translation>¡Ganaste!</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) under par</source>
        <translation>
            <numerusform>%Ln jugada bajo par</numerusform>
            <numerusform>%Ln jugadas bajo par</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat the solver, which sees every card.</source>
        <translation>Superaste al solucionador, que ve todas las cartas.</translation>
    </message>
    <message>
        <source>You matched par</source>
        <translation>Igualaste el par</translation>
    </message>
    <message>
        <source>The solver sees every card, and found no shorter win.</source>
        <translation>El solucionador ve todas las cartas y no encontró una victoria más corta.</translation>
    </message>
    <message>
        <source>Your first win</source>
        <translation>Tu primera victoria</translation>
    </message>
    <message>
        <source>Win number {number}</source>
        <translation>Victoria número {number}</translation>
    </message>
    <message numerus="yes">
        <source>That is %Ln card(s) brought home.</source>
        <translation>
            <numerusform>Ya llevas %Ln carta subida a las bases.</numerusform>
            <numerusform>Ya llevas %Ln cartas subidas a las bases.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two new bests</source>
        <translation>Dos récords nuevos</translation>
    </message>
    <message>
        <source>Your fewest moves and your best time under these rules.</source>
        <translation>Tu récord de jugadas y el de tiempo con estas reglas.</translation>
    </message>
    <message>
        <source>Your fewest moves yet</source>
        <translation>Tu victoria más corta</translation>
    </message>
    <message>
        <source>Your fastest win yet</source>
        <translation>Tu victoria más rápida</translation>
    </message>
    <message>
        <source>You beat the coach</source>
        <translation>Superaste al entrenador</translation>
    </message>
    <message>
        <source>The coach loses this deal.</source>
        <translation>El entrenador pierde este reparto.</translation>
    </message>
    <message>
        <source>A hard deal, won</source>
        <translation>Ganaste un reparto difícil</translation>
    </message>
    <message>
        <source>A simulated player seldom wins this deal.</source>
        <translation>Un jugador simulado rara vez gana este reparto.</translation>
    </message>
    <message>
        <source>Your best in a while</source>
        <translation>Tu mejor partida reciente</translation>
    </message>
    <message numerus="yes">
        <source>Fewer moves than in your last %Ln unassisted win(s) under these rules.</source>
        <translation>
            <numerusform>Menos jugadas que en tu última victoria (%Ln) no asistida con estas reglas.</numerusform>
            <numerusform>Menos jugadas que en tus últimas %Ln victorias no asistidas con estas reglas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best on this deal</source>
        <translation>Tu récord en este reparto</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) fewer than before.</source>
        <translation>
            <numerusform>%Ln jugada menos que antes.</numerusform>
            <numerusform>%Ln jugadas menos que antes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your fastest on this deal</source>
        <translation>Tu mejor tiempo en este reparto</translation>
    </message>
    <message>
        <source>You beat your own time for it.</source>
        <translation>Lo ganaste más rápido que nunca.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) in a row</source>
        <translation>
            <numerusform>%Ln victoria seguida</numerusform>
            <numerusform>%Ln victorias seguidas</numerusform>
        </translation>
    </message>
    <message>
        <source>A first record</source>
        <translation>Un primer récord</translation>
    </message>
    <message>
        <source>Your score is {score}.</source>
        <translation>Tu puntuación es {score}.</translation>
    </message>
    <message>
        <source>Your score is {score}, and your balance {balance}.</source>
        <translation>Tu puntuación es {score}, y tu saldo, {balance}.</translation>
    </message>
    <message>
        <source>A bronze medal</source>
        <translation>Medalla de bronce</translation>
    </message>
    <message>
        <source>A silver medal</source>
        <translation>Medalla de plata</translation>
    </message>
    <message>
        <source>A gold medal</source>
        <translation>Medalla de oro</translation>
    </message>
    <message numerus="yes">
        <source>%Ln daily deal(s) won in one month.</source>
        <translation>
            <numerusform>%Ln reparto del día ganado en un mes.</numerusform>
            <numerusform>%Ln repartos del día ganados en un mes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>%Ln día seguido</numerusform>
            <numerusform>%Ln días seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Today’s deal is done.</source>
        <translation>Ganaste el reparto de hoy.</translation>
    </message>
    <message>
        <source>Today’s deal is done</source>
        <translation>Ganaste el reparto de hoy</translation>
    </message>
    <message>
        <source>It is marked in your calendar.</source>
        <translation>Queda marcado en tu calendario.</translation>
    </message>
    <message>
        <source>The deal of {day}</source>
        <translation>El reparto del {day}</translation>
    </message>
    <message numerus="yes">
        <source>You beat your best under these rules by %Ln move(s).</source>
        <translation>
            <numerusform>Batiste por %Ln jugada tu récord con estas reglas.</numerusform>
            <numerusform>Batiste por %Ln jugadas tu récord con estas reglas.</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat your best under these rules by {time}.</source>
        <translation>Batiste por {time} tu récord con estas reglas.</translation>
    </message>
    <message>
        <source>You beat your best under these rules by less than a second.</source>
        <translation>Batiste por menos de un segundo tu récord con estas reglas.</translation>
    </message>
    <message numerus="yes">
        <source>That makes %Ln win(s) in all.</source>
        <translation>
            <numerusform>Ya llevas %Ln victoria.</numerusform>
            <numerusform>Ya llevas %Ln victorias.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now you have a best to beat under these rules.</source>
        <translation>Ya tienes un récord que batir con estas reglas.</translation>
    </message>
    <message>
        <source>A game from a position is not in your statistics.</source>
        <translation>Una partida que empieza en una posición no entra en tus estadísticas.</translation>
    </message>
    <message>
        <source>A game opened with moves already made sets no record.</source>
        <translation>Una partida abierta con jugadas ya hechas no marca récords.</translation>
    </message>
    <message>
        <source>An assisted game sets no record.</source>
        <translation>Una partida asistida no marca récords.</translation>
    </message>
    <message>
        <source>Par {par}</source>
        <translation>Par {par}</translation>
    </message>
    <message numerus="yes">
        <source>Par is {par}, and you beat it by %Ln move(s)!</source>
        <translation>
            <numerusform>El par es {par}, ¡y lo batiste por %Ln jugada!</numerusform>
            <numerusform>El par es {par}, ¡y lo batiste por %Ln jugadas!</numerusform>
        </translation>
    </message>
    <message>
        <source>Par is {par}, and you matched it!</source>
        <translation>El par es {par}, ¡y lo igualaste!</translation>
    </message>
    <message numerus="yes">
        <source>Par is {par}, and you were %Ln move(s) over it.</source>
        <translation>
            <numerusform>El par es {par}, e hiciste %Ln jugada más.</numerusform>
            <numerusform>El par es {par}, e hiciste %Ln jugadas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Esta partida</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Tu récord</translation>
    </message>
    <message>
        <source>Previous best</source>
        <translation>Récord anterior</translation>
    </message>
    <message>
        <source>On this deal</source>
        <translation>En este reparto</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
</context>
</TS>
