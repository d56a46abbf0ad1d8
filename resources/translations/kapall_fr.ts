<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR" sourcelanguage="en">
<context>
    <name>Action</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Retour</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>Ne&amp;xt game</source>
        <translation>Proc&amp;haine partie</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Recommencer</translation>
    </message>
    <message>
        <source>Toda&amp;y’s deal</source>
        <translation>&amp;Donne du jour</translation>
    </message>
    <message>
        <source>Ca&amp;lendar</source>
        <translation>Ca&amp;lendrier</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Copy game</source>
        <translation>&amp;Copier la partie</translation>
    </message>
    <message>
        <source>Copy &amp;position</source>
        <translation>Copier la &amp;position</translation>
    </message>
    <message>
        <source>&amp;Paste game</source>
        <translation>Coller une partie</translation>
    </message>
    <message>
        <source>&amp;Export records…</source>
        <translation>&amp;Exporter les données…</translation>
    </message>
    <message>
        <source>&amp;Import records…</source>
        <translation>&amp;Importer les données…</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>S&amp;tatistiques</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>Ré&amp;glages…</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Plein écr&amp;an</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Send up &amp;safe cards</source>
        <translation>&amp;Monter les cartes sûres</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <translation>&amp;Terminer</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Indice</translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation>Étape &amp;suivante</translation>
    </message>
    <message>
        <source>Show the p&amp;lan</source>
        <translation>&amp;Voir le plan</translation>
    </message>
    <message>
        <source>&amp;Play the plan</source>
        <translation>&amp;Jouer le plan</translation>
    </message>
    <message>
        <source>&amp;Stock as seen</source>
        <translation>Aperçu de la &amp;pioche</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>&amp;Analyse</translation>
    </message>
    <message>
        <source>L&amp;earn</source>
        <translation>App&amp;rendre</translation>
    </message>
    <message>
        <source>This marks the deal as assisted</source>
        <translation>La donne comptera comme assistée</translation>
    </message>
    <message>
        <source>&amp;Winning move</source>
        <translation>&amp;Coup gagnant</translation>
    </message>
    <message>
        <source>&amp;Can I still win?</source>
        <translation>Puis-je &amp;encore gagner&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;First lesson</source>
        <translation>&amp;Première leçon</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Règles</translation>
    </message>
    <message>
        <source>&amp;Keys and mouse</source>
        <translation>&amp;Clavier et souris</translation>
    </message>
    <message>
        <source>&amp;About Kapall</source>
        <translation>À propos de &amp;Kapall</translation>
    </message>
    <message>
        <source>Calendar: today’s deal is waiting</source>
        <translation>Calendrier&#xa0;: la donne du jour vous attend</translation>
    </message>
    <message>
        <source>Calendar: today’s deal is won</source>
        <translation>Calendrier&#xa0;: la donne du jour est gagnée</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message numerus="yes">
        <source>Took back %Ln move(s).</source>
        <translation>
            <numerusform>%Ln coup annulé.</numerusform>
            <numerusform>%Ln coups annulés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>This game is lost: no face-down card can be freed.</source>
        <translation>La partie est perdue&#xa0;: aucune carte cachée ne peut être libérée.</translation>
    </message>
    <message>
        <source>This game is lost: the cards cannot all go up.</source>
        <translation>La partie est perdue&#xa0;: les cartes ne peuvent pas toutes monter.</translation>
    </message>
    <message>
        <source>The coach finds no way to win from here.</source>
        <translation>Le coach ne trouve aucun moyen de gagner dans cette position.</translation>
    </message>
    <message>
        <source>No moves left.</source>
        <translation>Plus aucun coup à jouer.</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <translation>Cette partie peut encore être gagnée.</translation>
    </message>
    <message>
        <source>This game cannot be won from here.</source>
        <translation>Cette partie ne peut pas être gagnée dans cette position.</translation>
    </message>
    <message>
        <source>Not sure: the solver could not settle it in time.</source>
        <translation>Difficile à dire&#xa0;: le solveur n’a pas pu trancher à temps.</translation>
    </message>
    <message>
        <source>From here it can be won; the marked move lost it.</source>
        <translation>Ici, vous pouvez gagner&#xa0;; c’est le coup indiqué qui a fait perdre.</translation>
    </message>
    <message>
        <source>From here it can be won; not sure which move lost it, if any.</source>
        <translation>Ici, vous pouvez gagner&#xa0;; on ne sait pas si un coup a fait perdre, ni lequel.</translation>
    </message>
    <message>
        <source>This deal could never be won, however it was played.</source>
        <translation>Cette donne était impossible à gagner, quelle que soit la façon de jouer.</translation>
    </message>
    <message>
        <source>Not sure: the solver found no earlier way to win.</source>
        <translation>Difficile à dire&#xa0;: le solveur n’a pas trouvé de position gagnante plus tôt dans la partie.</translation>
    </message>
    <message>
        <source>That needs every hidden card, and some are unknown. A hint needs none of them.</source>
        <translation>Il faudrait connaître toutes les cartes cachées, et certaines sont inconnues. Un indice peut s’en passer.</translation>
    </message>
    <message>
        <source>The game is lost, but cards that go up still earn points.</source>
        <translation>La partie est perdue, mais les cartes montées rapportent encore des points.</translation>
    </message>
    <message>
        <source>The coach finds no win, but cards that go up still earn points.</source>
        <translation>Le coach ne voit pas comment gagner, mais les cartes montées rapportent encore des points.</translation>
    </message>
    <message>
        <source>Next best: {advice}</source>
        <translation>À défaut&#xa0;: {advice}</translation>
    </message>
    <message>
        <source>No answer just now: the solver could not be started.</source>
        <translation>Pas de réponse pour l’instant&#xa0;: le solveur n’a pas pu démarrer.</translation>
    </message>
    <message>
        <source>No answer just now: the solver stopped before it had finished.</source>
        <translation>Pas de réponse pour l’instant&#xa0;: le solveur s’est arrêté avant la fin.</translation>
    </message>
    <message>
        <source>Chance of winning: {odds}.</source>
        <translation>Chances de gagner&#xa0;: {odds}.</translation>
    </message>
    <message>
        <source>Score to expect: {points}.</source>
        <translation>Score attendu&#xa0;: {points}.</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>Calendar</name>
    <message>
        <source>Bronze medal</source>
        <translation>Médaille de bronze</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation>Médaille d’argent</translation>
    </message>
    <message>
        <source>Gold medal</source>
        <translation>Médaille d’or</translation>
    </message>
    <message>
        <source>Days won: {won} of {days}.</source>
        <translation>Jours gagnés&#xa0;: {won} sur {days}.</translation>
    </message>
    <message>
        <source>Every day is won.</source>
        <translation>Tous les jours sont gagnés.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more day(s) for bronze.</source>
        <translation>
            <numerusform>Encore %Ln jour pour le bronze.</numerusform>
            <numerusform>Encore %Ln jours pour le bronze.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more day(s) for silver.</source>
        <translation>
            <numerusform>Encore %Ln jour pour l’argent.</numerusform>
            <numerusform>Encore %Ln jours pour l’argent.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more day(s) for gold.</source>
        <translation>
            <numerusform>Encore %Ln jour pour l’or.</numerusform>
            <numerusform>Encore %Ln jours pour l’or.</numerusform>
        </translation>
    </message>
    <message>
        <source>The month’s medals</source>
        <translation>Les médailles du mois</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Mois</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Année</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Jours d’affilée</translation>
    </message>
    <message>
        <source>Previous year</source>
        <translation>Année précédente</translation>
    </message>
    <message>
        <source>Next year</source>
        <translation>Année suivante</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>Win each day’s deal on its day.</source>
        <translation>Gagnez chaque donne le jour même.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Won: moves/par</source>
        <translation>Gagnée&#xa0;: coups/par</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Entamée</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Manquée</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Pas jouée</translation>
    </message>
    <message>
        <source>Begun, {moves}</source>
        <translation>Entamée, {moves}</translation>
    </message>
    <message>
        <source>Won, {moves}</source>
        <translation>Gagnée en {moves}</translation>
    </message>
    <message>
        <source>Continue resumes another attempt, {moves}</source>
        <translation>«&#xa0;Continuer&#xa0;» reprend un autre essai, {moves}</translation>
    </message>
    <message>
        <source>Days won: {won}</source>
        <translation>Jours gagnés&#xa0;: {won}</translation>
    </message>
    <message>
        <source>Bronze medals: {bronze}. Silver: {silver}. Gold: {gold}.</source>
        <translation>Médailles de bronze&#xa0;: {bronze}. D’argent&#xa0;: {silver}. D’or&#xa0;: {gold}.</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>A J Q K</source>
        <extracomment>The letters in the corners of the language&apos;s own packs.</extracomment>
        <translation>A V D R</translation>
    </message>
    <message>
        <source>S H C D</source>
        <extracomment>What is typed for spades, hearts, clubs and diamonds. None may begin another.</extracomment>
        <translation>P CO T CA</translation>
    </message>
</context>
<context>
    <name>CardName</name>
    <message>
        <source>ace of {suit} | the ace of {suit}</source>
        <translation>as de {suit} | l’as de {suit} | de l’as de {suit} | à l’as de {suit}</translation>
    </message>
    <message>
        <source>two of {suit} | the two of {suit}</source>
        <translation>deux de {suit} | le deux de {suit} | du deux de {suit} | au deux de {suit}</translation>
    </message>
    <message>
        <source>three of {suit} | the three of {suit}</source>
        <translation>trois de {suit} | le trois de {suit} | du trois de {suit} | au trois de {suit}</translation>
    </message>
    <message>
        <source>four of {suit} | the four of {suit}</source>
        <translation>quatre de {suit} | le quatre de {suit} | du quatre de {suit} | au quatre de {suit}</translation>
    </message>
    <message>
        <source>five of {suit} | the five of {suit}</source>
        <translation>cinq de {suit} | le cinq de {suit} | du cinq de {suit} | au cinq de {suit}</translation>
    </message>
    <message>
        <source>six of {suit} | the six of {suit}</source>
        <translation>six de {suit} | le six de {suit} | du six de {suit} | au six de {suit}</translation>
    </message>
    <message>
        <source>seven of {suit} | the seven of {suit}</source>
        <translation>sept de {suit} | le sept de {suit} | du sept de {suit} | au sept de {suit}</translation>
    </message>
    <message>
        <source>eight of {suit} | the eight of {suit}</source>
        <translation>huit de {suit} | le huit de {suit} | du huit de {suit} | au huit de {suit}</translation>
    </message>
    <message>
        <source>nine of {suit} | the nine of {suit}</source>
        <translation>neuf de {suit} | le neuf de {suit} | du neuf de {suit} | au neuf de {suit}</translation>
    </message>
    <message>
        <source>ten of {suit} | the ten of {suit}</source>
        <translation>dix de {suit} | le dix de {suit} | du dix de {suit} | au dix de {suit}</translation>
    </message>
    <message>
        <source>jack of {suit} | the jack of {suit}</source>
        <translation>valet de {suit} | le valet de {suit} | du valet de {suit} | au valet de {suit}</translation>
    </message>
    <message>
        <source>queen of {suit} | the queen of {suit}</source>
        <translation>dame de {suit} | la dame de {suit} | de la dame de {suit} | à la dame de {suit}</translation>
    </message>
    <message>
        <source>king of {suit} | the king of {suit}</source>
        <translation>roi de {suit} | le roi de {suit} | du roi de {suit} | au roi de {suit}</translation>
    </message>
    <message>
        <source>name | the</source>
        <extracomment>Name the forms that your sentences need, the one that stands alone first. Each rank, and {index}, must then have as many, in the same order.</extracomment>
        <translation>nom | le | du | au</translation>
    </message>
    <message>
        <source>{index} | {index}</source>
        <extracomment>A short name, such as 9♣, in each form.</extracomment>
        <translation>{index} | {index} | de {index} | à {index}</translation>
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
        <translation>Position</translation>
    </message>
    <message>
        <source>Own deal</source>
        <translation>Donne personnelle</translation>
    </message>
    <message>
        <source>Deal {deal}</source>
        <translation>Donne {deal}</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aléatoire</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>Gagnable</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Daily deal, {day}</source>
        <translation>Donne du {day}</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>“{text}” is not a deal number: a whole number from 1, of at most 20 digits.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas un numéro de donne&#xa0;: il faut un entier à partir de 1, de 20 chiffres au plus.</translation>
    </message>
    <message>
        <source>The draw must be 1 or 3, not “{text}”.</source>
        <translation>Le tirage doit être de 1 ou 3, et non «&#xa0;{text}&#xa0;».</translation>
    </message>
    <message>
        <source>The passes must be 1, 3 or unlimited, not “{text}”.</source>
        <translation>Le nombre de passages doit être 1, 3 ou illimité, et non «&#xa0;{text}&#xa0;».</translation>
    </message>
    <message>
        <source>The redeals must be 0, 2 or unlimited, not “{text}”.</source>
        <translation>Le nombre de redonnes doit être 0, 2 ou illimité, et non «&#xa0;{text}&#xa0;».</translation>
    </message>
    <message>
        <source>The draw in “{text}” is not clear. Write “draw: 1” or “draw: 3”.</source>
        <translation>Le tirage n’est pas clair dans «&#xa0;{text}&#xa0;». Écrivez «&#xa0;tirage&#xa0;: 1&#xa0;» ou «&#xa0;tirage&#xa0;: 3&#xa0;».</translation>
    </message>
    <message>
        <source>The passes in “{text}” are not clear. Write, for example, “passes: 3” or “pass 2 of 3”.</source>
        <translation>Les passages ne sont pas clairs dans «&#xa0;{text}&#xa0;». Écrivez par exemple «&#xa0;passages&#xa0;: 3&#xa0;» ou «&#xa0;passage 2 sur 3&#xa0;».</translation>
    </message>
    <message>
        <source>“{text}” disagrees with line {number}, “{other}”.</source>
        <translation>«&#xa0;{text}&#xa0;» contredit la ligne {number}, «&#xa0;{other}&#xa0;».</translation>
    </message>
    <message>
        <source>A numbered deal starts in the first pass, not in pass {text}.</source>
        <translation>Une donne numérotée commence au premier passage, et non au passage {text}.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, has an unknown card.</source>
        <translation>Le coup {number}, «&#xa0;{text}&#xa0;», contient une carte inconnue.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, is not a move.</source>
        <translation>Le coup {number}, «&#xa0;{text}&#xa0;», n’est pas un coup.</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, is illegal there.</source>
        <translation>Le coup {number}, «&#xa0;{text}&#xa0;», n’est pas permis à ce moment-là.</translation>
    </message>
    <message>
        <source>It is neither a board nor a Kapall game, which begins with the line “kapall 1”.</source>
        <translation>Ce n’est ni une position ni une partie de Kapall, qui commence par la ligne «&#xa0;kapall 1&#xa0;».</translation>
    </message>
    <message>
        <source>Format version {text} is not one that this Kapall reads; it reads 1 and 3.</source>
        <translation>Cette version de Kapall ne lit pas le format {text}, seulement les formats 1 et 3.</translation>
    </message>
    <message>
        <source>The key “{text}” is unknown.</source>
        <translation>La clé «&#xa0;{text}&#xa0;» est inconnue.</translation>
    </message>
    <message>
        <source>The key “{text}” is given twice.</source>
        <translation>La clé «&#xa0;{text}&#xa0;» figure deux fois.</translation>
    </message>
    <message>
        <source>Expected “key: value”, not “{text}”.</source>
        <translation>Il faut écrire «&#xa0;clé: valeur&#xa0;», et non «&#xa0;{text}&#xa0;».</translation>
    </message>
    <message>
        <source>The key “{text}” is missing.</source>
        <translation>Il manque la clé «&#xa0;{text}&#xa0;».</translation>
    </message>
    <message>
        <source>The position is missing.</source>
        <translation>Il manque la position.</translation>
    </message>
    <message>
        <source>The pass must be a number from 1 up to the limit on passes, not “{text}”.</source>
        <translation>Le passage doit être un nombre compris entre 1 et la limite de passages, et non «&#xa0;{text}&#xa0;».</translation>
    </message>
    <message>
        <source>Move {number}, “{text}”, shows an unknown card, which “shown” must name next.</source>
        <translation>Le coup {number}, «&#xa0;{text}&#xa0;», révèle une carte inconnue, qui doit être la suivante dans «&#xa0;shown&#xa0;».</translation>
    </message>
    <message>
        <source>Moves such as “{text}” belong after “moves:”, in a file that begins “kapall 3”.</source>
        <translation>Les coups comme «&#xa0;{text}&#xa0;» se placent après «&#xa0;moves:&#xa0;», dans un fichier qui commence par «&#xa0;kapall 3&#xa0;».</translation>
    </message>
    <message>
        <source>No move shows {text}.</source>
        <translation>Aucun coup ne révèle {text}.</translation>
    </message>
    <message>
        <source>“{text}” is not a card.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas une carte.</translation>
    </message>
    <message>
        <source>Missing from the deal: {text}.</source>
        <translation>Il manque dans la donne&#xa0;: {text}.</translation>
    </message>
    <message>
        <source>More than once in the deal: {text}.</source>
        <translation>Plus d’une fois dans la donne&#xa0;: {text}.</translation>
    </message>
    <message>
        <source>More than once in the deal: {text}. Missing: {other}.</source>
        <translation>Plus d’une fois dans la donne&#xa0;: {text}. Il manque&#xa0;: {other}.</translation>
    </message>
    <message>
        <source>A position has 52 cards, known and unknown, not {number}.</source>
        <translation>Une position compte 52 cartes, connues ou non, et non {number}.</translation>
    </message>
    <message>
        <source>It holds {number} deals, and Kapall opens one at a time.</source>
        <translation>Il y a là {number} donnes, et Kapall n’en ouvre qu’une à la fois.</translation>
    </message>
    <message>
        <source>The stock and the waste hold at most 24 cards, not {number}.</source>
        <translation>La pioche et la défausse contiennent au plus 24 cartes, et non {number}.</translation>
    </message>
    <message>
        <source>The waste is face up, so none of its cards can be unknown.</source>
        <translation>La défausse est face visible&#xa0;: aucune de ses cartes ne peut être inconnue.</translation>
    </message>
    <message>
        <source>At most 6 cards lie face down in a column, and 21 in all.</source>
        <translation>Il y a au plus 6 cartes face cachée par colonne, et 21 en tout.</translation>
    </message>
    <message>
        <source>{text} cannot lie on {other}. A face-down card is written &lt;{other}&gt;.</source>
        <translation>{text} ne peut pas se trouver sur {other}. Une carte face cachée s’écrit &lt;{other}&gt;.</translation>
    </message>
    <message>
        <source>{text} is out of order on its foundation.</source>
        <translation>{text} ne suit pas l’ordre de sa fondation.</translation>
    </message>
    <message>
        <source>A board has 7 columns, not {number}. An empty one is written “:”.</source>
        <translation>Une position compte 7 colonnes, et non {number}. Une colonne vide s’écrit «&#xa0;:&#xa0;».</translation>
    </message>
    <message>
        <source>Column {number} is given twice.</source>
        <translation>La colonne {number} figure deux fois.</translation>
    </message>
    <message>
        <source>The columns are numbered from 1 to 7, so there is no column {number}.</source>
        <translation>Les colonnes vont de 1 à 7&#xa0;: il n’y a pas de colonne {number}.</translation>
    </message>
    <message>
        <source>Column {number} needs a line of its own, with as many cards as its number.</source>
        <translation>La colonne {number} doit avoir sa propre ligne, avec autant de cartes que son numéro.</translation>
    </message>
    <message>
        <source>Column {number} must end with its face-up card.</source>
        <translation>La colonne {number} doit se terminer par sa carte visible.</translation>
    </message>
    <message>
        <source>A deck string has 156 digits, not {number}.</source>
        <translation>Un paquet écrit en chiffres en compte 156, et non {number}.</translation>
    </message>
    <message>
        <source>The JSON is not well formed.</source>
        <translation>Le JSON est mal formé.</translation>
    </message>
    <message>
        <source>The JSON is nested more than {number} levels deep.</source>
        <translation>Le JSON a plus de {number} niveaux d’imbrication.</translation>
    </message>
    <message>
        <source>The key “{text}” must hold lists of cards.</source>
        <translation>La clé «&#xa0;{text}&#xa0;» doit contenir des listes de cartes.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>It is a binary file, not a Kapall game.</source>
        <translation>C’est un fichier binaire, et non une partie de Kapall.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 1 MB.</source>
        <translation>Le fichier dépasse la limite de 1&#xa0;Mo.</translation>
    </message>
    <message>
        <source>It is too long for one deal or position: the limit is {number} characters.</source>
        <translation>C’est trop long pour une donne ou une position&#xa0;: la limite est de {number} caractères.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>C’est un dossier, et non un fichier.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>The file cannot be read: {text}.</source>
        <translation>Impossible de lire le fichier&#xa0;: {text}.</translation>
    </message>
    <message>
        <source>No file can have that name.</source>
        <translation>Aucun fichier ne peut porter ce nom.</translation>
    </message>
    <message>
        <source>It is not an export or a database of Kapall’s.</source>
        <translation>Ce n’est ni un export ni une base de données de Kapall.</translation>
    </message>
    <message>
        <source>The folder holds no games.sqlite3.</source>
        <translation>Le dossier ne contient pas de fichier games.sqlite3.</translation>
    </message>
    <message>
        <source>The file is cut short or damaged; copy it again.</source>
        <translation>Le fichier est tronqué ou endommagé&#xa0;; copiez-le de nouveau.</translation>
    </message>
    <message>
        <source>The database of games is damaged; Kapall’s window recovers a damaged one.</source>
        <translation>La base de données des parties est endommagée&#xa0;; la fenêtre de Kapall sait la récupérer.</translation>
    </message>
    <message>
        <source>It is from a newer Kapall; upgrade this one first.</source>
        <translation>Ce fichier vient d’une version plus récente de Kapall&#xa0;; mettez d’abord celle-ci à jour.</translation>
    </message>
    <message>
        <source>It is too large: the limit is 4 GB when unpacked, and 1,000 files.</source>
        <translation>C’est trop volumineux&#xa0;: la limite est de 4&#xa0;Go après décompression, et de 1&#xa0;000 fichiers.</translation>
    </message>
    <message>
        <source>Another import is under way.</source>
        <translation>Un autre import est en cours.</translation>
    </message>
    <message>
        <source>An export cannot take the place of that file.</source>
        <translation>Un export ne peut pas remplacer ce fichier.</translation>
    </message>
    <message>
        <source>The game in the file is draw {other}, but --draw {text} was given.</source>
        <translation>La partie du fichier est en tirage {other}, mais vous avez indiqué --draw {text}.</translation>
    </message>
    <message>
        <source>The game in the file has passes {other}, but --passes {text} was given.</source>
        <translation>La partie du fichier se joue avec --passes {other}, mais vous avez indiqué --passes {text}.</translation>
    </message>
    <message>
        <source>Line {line}: {sentence}</source>
        <translation>Ligne {line}&#xa0;: {sentence}</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>le disque est plein</translation>
    </message>
    <message>
        <source>the folder is read-only</source>
        <translation>le dossier est en lecture seule</translation>
    </message>
    <message>
        <source>permission is denied</source>
        <translation>l’accès est refusé</translation>
    </message>
    <message>
        <source>the file cannot be opened</source>
        <translation>le fichier ne peut pas être ouvert</translation>
    </message>
    <message>
        <source>the disk reports an error</source>
        <translation>le disque signale une erreur</translation>
    </message>
    <message>
        <source>another program holds the file</source>
        <translation>un autre programme utilise le fichier</translation>
    </message>
    <message>
        <source>a fault in Kapall</source>
        <translation>une erreur interne de Kapall</translation>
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
            <numerusform>%Ln coup</numerusform>
            <numerusform>%Ln coups</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>I won at Kapall! {facts}</source>
        <translation>J’ai gagné à Kapall&#xa0;! {facts}</translation>
    </message>
    <message numerus="yes">
        <source>I finished a Kapall game that came with %Ln move(s) made. {facts}</source>
        <translation>
            <numerusform>J’ai terminé une partie de Kapall reçue avec %Ln coup déjà joué. {facts}</numerusform>
            <numerusform>J’ai terminé une partie de Kapall reçue avec %Ln coups déjà joués. {facts}</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot save {name}: {cause}.</source>
        <translation>Impossible d’enregistrer {name}&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>The game is copied. A friend can paste it into Kapall.</source>
        <translation>La partie est copiée. Vos amis peuvent la coller dans Kapall.</translation>
    </message>
    <message>
        <source>Kapall games (*.kapall)</source>
        <translation>Parties de Kapall (*.kapall)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Enregistrer la partie</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>Export the history</source>
        <translation>Exporter l’historique</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Fichiers CSV (*.csv)</translation>
    </message>
    <message>
        <source>Another version of Kapall is open. Close its window, and this one opens by itself.</source>
        <translation>Une autre version de Kapall est ouverte. Fermez sa fenêtre, et celle-ci s’ouvrira toute seule.</translation>
    </message>
    <message>
        <source>Cannot open {name}. {cause}</source>
        <translation>Impossible d’ouvrir {name}. {cause}</translation>
    </message>
    <message>
        <source>The position is copied, with ? for each unseen card.</source>
        <translation>La position est copiée, avec un «&#xa0;?&#xa0;» pour chaque carte pas encore vue.</translation>
    </message>
    <message>
        <source>Copy a game, a deal number or a board first.</source>
        <translation>Copiez d’abord une partie, un numéro de donne ou une position.</translation>
    </message>
    <message>
        <source>Your latest moves could not be saved ({reason}). If you quit now, they are lost.</source>
        <translation>Vos derniers coups n’ont pas pu être enregistrés ({reason}). Si vous quittez maintenant, ils seront perdus.</translation>
    </message>
    <message>
        <source>Quit Kapall?</source>
        <translation>Quitter Kapall&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Save the game as a file…</source>
        <translation>&amp;Enregistrer sous…</translation>
    </message>
    <message>
        <source>&amp;Quit anyway</source>
        <translation>&amp;Quitter quand même</translation>
    </message>
    <message>
        <source>Cannot paste that. {cause}</source>
        <translation>Impossible de coller. {cause}</translation>
    </message>
</context>
<context>
    <name>FirstLesson</name>
    <message>
        <source>First lesson</source>
        <translation>Première leçon</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>Étape {number} sur {count}</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>Retour à votre partie</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Jouer une vraie partie</translation>
    </message>
    <message>
        <source>Columns are built downwards, red and black in turn.</source>
        <translation>Une colonne suit l’ordre décroissant, en alternant rouge et noir.</translation>
    </message>
    <message>
        <source>Drag the red nine onto the black ten, or press 2 and then 1.</source>
        <translation>Faites glisser le neuf rouge sur le dix noir, ou tapez 2 puis 1.</translation>
    </message>
    <message>
        <source>That freed a face-down card. To win, you must turn them all.</source>
        <translation>Vous avez libéré une carte cachée. Pour gagner, retournez-les toutes.</translation>
    </message>
    <message>
        <source>Click the face-down card, or press 2.</source>
        <translation>Cliquez sur la carte cachée, ou tapez 2.</translation>
    </message>
    <message>
        <source>The stock holds the rest of the cards.</source>
        <translation>Les autres cartes sont dans la pioche.</translation>
    </message>
    <message>
        <source>Click the stock to draw one, or press D.</source>
        <translation>Cliquez sur la pioche pour en tirer une, ou tapez D.</translation>
    </message>
    <message>
        <source>Each suit has a foundation, built up from ace to king.</source>
        <translation>Chaque famille a sa fondation, qui monte de l’as au roi.</translation>
    </message>
    <message>
        <source>Double-click the ace to send it up, or press W and then F.</source>
        <translation>Double-cliquez sur l’as pour le monter, ou tapez W puis F.</translation>
    </message>
    <message>
        <source>Moving a column’s last card leaves it empty.</source>
        <translation>Déplacer la dernière carte d’une colonne la laisse vide.</translation>
    </message>
    <message>
        <source>Put the black eight on the red nine, or press 2 and then 1.</source>
        <translation>Posez le huit noir sur le neuf rouge, ou tapez 2 puis 1.</translation>
    </message>
    <message>
        <source>Only a king can start an empty column. Its cards go with it.</source>
        <translation>Seul un roi peut occuper une colonne vide. Ses cartes le suivent.</translation>
    </message>
    <message>
        <source>Drag the red king to the empty column, or press 4 and then 2.</source>
        <translation>Faites glisser le roi rouge sur la colonne vide, ou tapez 4 puis 2.</translation>
    </message>
    <message>
        <source>One card is still face down.</source>
        <translation>Il reste une carte cachée.</translation>
    </message>
    <message>
        <source>Click it, or press 4.</source>
        <translation>Cliquez dessus, ou tapez 4.</translation>
    </message>
    <message>
        <source>With every card face up, the rest can play itself.</source>
        <translation>Toutes les cartes sont visibles&#xa0;: le reste peut se jouer tout seul.</translation>
    </message>
    <message>
        <source>Press Finish, and all the cards go up.</source>
        <translation>Appuyez sur Terminer, et toutes les cartes montent.</translation>
    </message>
    <message>
        <source>All four foundations are full. You won!</source>
        <translation>Les quatre fondations sont complètes. Vous avez gagné&#xa0;!</translation>
    </message>
    <message>
        <source>That is the whole game. If you get stuck, ask for a hint.</source>
        <translation>Vous savez tout. En cas de blocage, demandez un indice.</translation>
    </message>
</context>
<context>
    <name>Habit</name>
    <message>
        <source>Giving up with a way on</source>
        <translation>Abandonner alors qu’il reste une issue</translation>
    </message>
    <message>
        <source>Putting a needed stock card out of reach</source>
        <translation>Mettre hors de portée une carte utile de la pioche</translation>
    </message>
    <message>
        <source>Playing stock cards that help nothing</source>
        <translation>Jouer des cartes de la pioche qui ne servent à rien</translation>
    </message>
    <message>
        <source>Choosing the wrong king or twin</source>
        <translation>Se tromper de roi ou de jumelle</translation>
    </message>
    <message>
        <source>Emptying a column with no king in sight</source>
        <translation>Vider une colonne sans roi en vue</translation>
    </message>
    <message>
        <source>Giving a stock card another card’s place</source>
        <translation>Donner à une carte piochée la place d’une autre</translation>
    </message>
    <message>
        <source>Uncovering the shallower pile</source>
        <translation>Découvrir la plus petite pile</translation>
    </message>
    <message>
        <source>Drawing past a card that you need</source>
        <translation>Laisser passer une carte utile en piochant</translation>
    </message>
    <message>
        <source>Sending cards up too early</source>
        <translation>Monter des cartes trop tôt</translation>
    </message>
    <message>
        <source>Other slips</source>
        <translation>Autres maladresses</translation>
    </message>
    <message numerus="yes">
        <source>You did it %n time(s) in your latest {games} games.</source>
        <translation>
            <numerusform>Cela vous est arrivé %n fois sur vos {games} dernières parties.</numerusform>
            <numerusform>Cela vous est arrivé %n fois sur vos {games} dernières parties.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It costs you about %n win(s) in 100 games.</source>
        <translation>
            <numerusform>Cela vous coûte environ %n victoire sur 100 parties.</numerusform>
            <numerusform>Cela vous coûte environ %n victoires sur 100 parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>↘ You do it less often than you did.</source>
        <translation>↘ Cela vous arrive moins souvent qu’avant.</translation>
    </message>
    <message>
        <source>↗ You do it more often than you did.</source>
        <translation>↗ Cela vous arrive plus souvent qu’avant.</translation>
    </message>
    <message>
        <source>→ No clear change so far.</source>
        <translation>→ Pas de changement net pour l’instant.</translation>
    </message>
</context>
<context>
    <name>Harm</name>
    <message>
        <source>It took the only place for {0:the}.</source>
        <translation>Ce coup a pris la seule place {0:du}.</translation>
    </message>
    <message>
        <source>It was needed as a place for {0:the}.</source>
        <translation>Cette carte devait servir de place {0:au}.</translation>
    </message>
    <message>
        <source>It covered {0:the}, which could have gone up first.</source>
        <translation>Ce coup a recouvert {0:le}, qui aurait pu monter avant.</translation>
    </message>
    <message>
        <source>It covered {0:the}, which was needed back in a column.</source>
        <translation>Ce coup a recouvert {0:le}, qui devait redescendre dans une colonne.</translation>
    </message>
    <message>
        <source>It put {cards:the} out of reach.</source>
        <translation>Ce coup a mis {cards:le} hors de portée.</translation>
    </message>
    <message>
        <source>It left {0:the} out of reach, which the better plan plays.</source>
        <translation>Ce coup a laissé hors de portée {0:le}, une carte que joue le meilleur plan.</translation>
    </message>
    <message>
        <source>It left {0:the} without a place: the column was needed for {1:the}.</source>
        <translation>Ce coup a laissé {0:le} sans place&#xa0;: il fallait garder la colonne pour {1:le}.</translation>
    </message>
    <message>
        <source>It left {0:the} without a place: the column was needed for {1:the} or {2:the}.</source>
        <translation>Ce coup a laissé {0:le} sans place&#xa0;: il fallait garder la colonne pour {1:le} ou {2:le}.</translation>
    </message>
    <message>
        <source>It took the only place for {0:the}, which had yet to turn up.</source>
        <translation>Ce coup a pris la seule place {0:du}, une carte que vous n’aviez pas encore vue.</translation>
    </message>
    <message>
        <source>It took the only place for {cards:the}, which were still unseen.</source>
        <translation>Ce coup a pris la seule place {cards:du}, des cartes que vous n’aviez pas encore vues.</translation>
    </message>
    <message numerus="yes">
        <source>It changed which stock cards come up, with %n of them unseen.</source>
        <translation>
            <numerusform>Ce coup a changé les cartes qui sortent de la pioche, alors qu’il en restait %n à voir.</numerusform>
            <numerusform>Ce coup a changé les cartes qui sortent de la pioche, alors qu’il en restait %n à voir.</numerusform>
        </translation>
    </message>
    <message>
        <source>After it, the coach finds no way to turn another card.</source>
        <translation>Après ce coup, le coach ne trouve aucun moyen de retourner une autre carte.</translation>
    </message>
    <message>
        <source>It went up too early, and has to come back down.</source>
        <translation>Cette carte est montée trop tôt et doit redescendre.</translation>
    </message>
    <message>
        <source>It came too soon: the better plan moves another card first.</source>
        <translation>Ce coup est venu trop tôt&#xa0;: le meilleur plan déplace d’abord une autre carte.</translation>
    </message>
    <message>
        <source>It frees no face-down card, and was better left in the waste.</source>
        <translation>Ce coup ne libère aucune carte cachée&#xa0;; mieux valait laisser la carte dans la défausse.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation>Clavier et souris</translation>
    </message>
    <message>
        <source>Keys on the table</source>
        <translation>Touches de jeu</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Souris</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>In a review</source>
        <translation>Dans une analyse</translation>
    </message>
    <message>
        <source>About Kapall</source>
        <translation>À propos de Kapall</translation>
    </message>
    <message>
        <source>Klondike solitaire, with no ads, no account and no network.</source>
        <translation>Le solitaire Klondike sans publicité, sans compte et sans connexion.</translation>
    </message>
    <message>
        <source>Your games are kept in {folder}.</source>
        <translation>Vos parties sont conservées dans {folder}.</translation>
    </message>
    <message>
        <source>The translations were written by a language model, and no native speaker has reviewed them. To correct one, open an issue where you got Kapall, with the words as they are and as they should be.</source>
        <translation>Les traductions ont été écrites par un modèle de langage, et aucun locuteur natif ne les a relues. Pour en corriger une, ouvrez un ticket là où vous avez obtenu Kapall, en indiquant le texte actuel et le texte souhaité.</translation>
    </message>
    <message>
        <source>Built with Qt {qt} and PySide6, under the LGPL.</source>
        <translation>Réalisé avec Qt {qt} et PySide6, sous licence LGPL.</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <translation>Piocher</translation>
    </message>
    <message>
        <source>Pick up from the waste, a column or a foundation</source>
        <translation>Prendre dans la défausse, une colonne ou une fondation</translation>
    </message>
    <message>
        <source>Put down there: W 3, 5 F and 2 6 are each one move</source>
        <translation>Y poser la carte&#xa0;: W&#xa0;3, 5&#xa0;F et 2&#xa0;6 font chacun un coup</translation>
    </message>
    <message>
        <source>Turn a face-down top card</source>
        <translation>Retourner la carte cachée du dessus</translation>
    </message>
    <message>
        <source>Step to the next foundation’s card</source>
        <translation>Passer à la carte de la fondation suivante</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Move the focus</source>
        <translation>Déplacer le curseur</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Pick up or put down</source>
        <translation>Prendre ou poser</translation>
    </message>
    <message>
        <source>Play as a double-click would</source>
        <translation>Jouer comme avec un double-clic</translation>
    </message>
    <message>
        <source>Put back, close a message, or leave full screen</source>
        <translation>Reposer la carte, fermer un message ou quitter le plein écran</translation>
    </message>
    <message>
        <source>Go to the buttons of a message</source>
        <translation>Aller aux boutons d’un message</translation>
    </message>
    <message>
        <source>The move before or after</source>
        <translation>Coup précédent ou suivant</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Molette</translation>
    </message>
    <message>
        <source>The deal, or the last move</source>
        <translation>La donne, ou le dernier coup</translation>
    </message>
    <message>
        <source>The key moment before or after</source>
        <translation>Moment clé précédent ou suivant</translation>
    </message>
    <message>
        <source>Play the moves, or pause</source>
        <translation>Faire défiler les coups, ou mettre en pause</translation>
    </message>
    <message>
        <source>At a mistake, be shown the better line</source>
        <translation>Sur une erreur, voir ce qu’il valait mieux jouer</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Glisser</translation>
    </message>
    <message>
        <source>Move a card or a run</source>
        <translation>Déplacer une carte ou une suite</translation>
    </message>
    <message>
        <source>Click, click</source>
        <translation>Clic, puis clic</translation>
    </message>
    <message>
        <source>Pick a card up, then put it down</source>
        <translation>Prendre une carte, puis la poser</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Double-clic</translation>
    </message>
    <message>
        <source>Send a card up, or else to its best column</source>
        <translation>Monter une carte, ou sinon la poser sur la meilleure colonne</translation>
    </message>
    <message>
        <source>Right-click the felt</source>
        <translation>Clic droit sur le tapis</translation>
    </message>
    <message>
        <source>Send up all safe cards</source>
        <translation>Monter toutes les cartes sûres</translation>
    </message>
    <message>
        <source>Hold the right button</source>
        <translation>Clic droit maintenu</translation>
    </message>
    <message>
        <source>See a covered card whole</source>
        <translation>Voir en entier une carte recouverte</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Fondations</translation>
    </message>
    <message>
        <source>Tableau: columns 1 to 7</source>
        <translation>Tableau&#xa0;: colonnes 1 à 7</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Donne</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Won, assisted</source>
        <translation>Gagnée, assistée</translation>
    </message>
    <message>
        <source>Solution shown</source>
        <translation>Solution vue</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Tous les résultats</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Toutes les règles</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>A&amp;nalyser</translation>
    </message>
    <message>
        <source>Con&amp;tinue</source>
        <translation>Con&amp;tinuer</translation>
    </message>
    <message>
        <source>&amp;Deal again</source>
        <translation>Re&amp;jouer</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>C&amp;opier</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Enregi&amp;strer…</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this language, in itself.</extracomment>
        <translation>Français</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>fr</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>À &amp;faire</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Leçons</translation>
    </message>
    <message>
        <source>&amp;Your mistakes</source>
        <translation>Vos &amp;erreurs</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>Pro&amp;blèmes</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be judged</source>
        <translation>
            <numerusform>%n partie n’a pas pu être analysée</numerusform>
            <numerusform>%n parties n’ont pas pu être analysées</numerusform>
        </translation>
    </message>
    <message>
        <source>Your habits, accuracy and mistakes come from the other games.</source>
        <translation>Vos habitudes, votre précision et vos erreurs sont tirées des autres parties.</translation>
    </message>
    <message>
        <source>An example from your games</source>
        <translation>Un exemple tiré de vos parties</translation>
    </message>
    <message>
        <source>Do this next</source>
        <translation>À faire maintenant</translation>
    </message>
    <message>
        <source>Your costliest habit</source>
        <translation>Votre habitude la plus coûteuse</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) to go.</source>
        <translation>
            <numerusform>Encore %n partie.</numerusform>
            <numerusform>Encore %n parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Analyse de vos parties…</translation>
    </message>
    <message numerus="yes">
        <source>Finish %n more game(s) under these rules, and Kapall will name it.</source>
        <translation>
            <numerusform>Terminez encore %n partie avec ces règles, et Kapall vous l’indiquera.</numerusform>
            <numerusform>Terminez encore %n parties avec ces règles, et Kapall vous l’indiquera.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few games to tell</source>
        <translation>Trop peu de parties pour le dire</translation>
    </message>
    <message>
        <source>Your accuracy: {share} of your decisions cost little or nothing.</source>
        <translation>Votre précision&#xa0;: {share} de vos décisions ne coûtent rien, ou presque.</translation>
    </message>
    <message>
        <source>None worth naming</source>
        <translation>Rien à signaler</translation>
    </message>
    <message>
        <source>The cure: {rule}</source>
        <translation>Le remède&#xa0;: {rule}</translation>
    </message>
    <message>
        <source>The rules of the game, by playing them.</source>
        <translation>Apprenez les règles en jouant.</translation>
    </message>
    <message>
        <source>A position where you went wrong comes back after one, three and seven days, until you have played it right three times.</source>
        <translation>Une position où vous avez fait une erreur revient après un, trois et sept jours, jusqu’à ce que vous l’ayez bien jouée trois fois.</translation>
    </message>
    <message>
        <source>No mistake is waiting today</source>
        <translation>Aucune erreur à revoir aujourd’hui</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to play right</source>
        <translation>
            <numerusform>%n erreur à corriger</numerusform>
            <numerusform>%n erreurs à corriger</numerusform>
        </translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Essayer</translation>
    </message>
    <message>
        <source>{right} right of your latest {tried}.</source>
        <translation>Réussite récente&#xa0;: {right} sur {tried}.</translation>
    </message>
    <message>
        <source>Not tried yet.</source>
        <translation>Pas encore essayé.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Each comes from your weakest theme. You have solved {solved} of {count}.</source>
        <translation>Chacun porte sur votre point le plus faible. Vous en avez résolu {solved} sur {count}.</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Vos erreurs</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Refaire</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>You moved {card:the}.</source>
        <translation>Vous avez déplacé {card:le}.</translation>
    </message>
    <message>
        <source>It cost {share} of a win.</source>
        <translation>Cela vous a coûté {share} de chances de gagner.</translation>
    </message>
    <message>
        <source>It comes back on {day}.</source>
        <translation>À revoir le {day}.</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>With this rule, a simulated player’s typical win took {after} moves, down from {before}, and it won no less often.</source>
        <translation>Avec cette règle, un joueur simulé a gagné au moins aussi souvent, et en général en {after} coups au lieu de {before}.</translation>
    </message>
    <message>
        <source>With this rule, a simulated player won {share} more games.</source>
        <translation>Avec cette règle, un joueur simulé a gagné {share} de parties en plus.</translation>
    </message>
    <message>
        <source>Do not give up early</source>
        <translation>Ne pas abandonner trop tôt</translation>
    </message>
    <message>
        <source>Play on until a whole pass through the stock changes nothing.</source>
        <translation>Continuez jusqu’à ce qu’un passage complet de la pioche ne change plus rien.</translation>
    </message>
    <message>
        <source>Every card that you move changes what the next pass offers. Look at a card that lies on face-down ones, and ask which stock cards would make a place for it.</source>
        <translation>Chaque carte déplacée change ce qu’offre le passage suivant. Repérez une carte posée sur des cartes cachées, et cherchez quelles cartes de la pioche lui feraient une place.</translation>
    </message>
    <message>
        <source>Split a run</source>
        <translation>Couper une suite</translation>
    </message>
    <message>
        <source>Move part of a run, to send up the card under it.</source>
        <translation>Déplacez une partie d’une suite pour monter la carte qu’elle recouvre.</translation>
    </message>
    <message>
        <source>A run need not move whole. Its lower part can go to the other card of the same rank and colour, and leave a card free for its foundation.</source>
        <translation>Rien n’oblige à déplacer une suite en entier. Le bas peut aller sur l’autre carte de même valeur et de même couleur, et libérer ainsi une carte pour sa fondation.</translation>
    </message>
    <message>
        <source>Hold a card back</source>
        <translation>Retenir une carte</translation>
    </message>
    <message>
        <source>Send a card up only when it is safe, or frees a face-down one.</source>
        <translation>Ne montez une carte que si elle est sûre, ou si elle libère une carte cachée.</translation>
    </message>
    <message>
        <source>A card in a column is a place for another. Aces and twos are always safe to send up; a higher card is safe once no lower one can need it.</source>
        <translation>Dans une colonne, une carte sert de place à une autre. Les as et les deux peuvent toujours monter sans risque&#xa0;; une carte plus haute est sûre dès qu’aucune carte plus basse ne peut en avoir besoin.</translation>
    </message>
    <message>
        <source>Uncover first</source>
        <translation>Découvrir d’abord</translation>
    </message>
    <message>
        <source>Free a face-down card first, unless that spoils a better plan.</source>
        <translation>Libérez d’abord une carte cachée, sauf si cela gâche un meilleur plan.</translation>
    </message>
    <message>
        <source>Games are lost to the cards that stay face down. A stock card comes round again, so it should seldom get the place that a card on a pile could have.</source>
        <translation>Ce sont les cartes restées cachées qui font perdre. Une carte de la pioche repassera&#xa0;: elle doit donc rarement prendre la place qui pourrait revenir à la carte d’une pile.</translation>
    </message>
    <message>
        <source>The deepest pile first</source>
        <translation>La plus grosse pile d’abord</translation>
    </message>
    <message>
        <source>Given the choice, uncover the pile with most face-down cards.</source>
        <translation>Si vous avez le choix, découvrez la pile qui a le plus de cartes cachées.</translation>
    </message>
    <message>
        <source>Two cards often want the same place, and only one gets it. The one that stays should hold as few cards down as it can. Choose another pile only for a gain that you can see.</source>
        <translation>Deux cartes visent souvent la même place, et une seule l’obtient. Celle qui reste doit bloquer le moins de cartes possible. Ne choisissez une autre pile que si vous voyez ce que vous y gagnez.</translation>
    </message>
    <message>
        <source>A column for a king</source>
        <translation>Une colonne pour un roi</translation>
    </message>
    <message>
        <source>Empty a column only when a king is waiting for it.</source>
        <translation>Ne videz une colonne que si un roi l’attend.</translation>
    </message>
    <message>
        <source>An empty column is of no use without a king, and the cards that leave it take a place that another card may need. The move can wait.</source>
        <translation>Sans roi, une colonne vide ne sert à rien, et les cartes qui la quittent prennent une place dont une autre peut avoir besoin. Ce coup peut attendre.</translation>
    </message>
    <message>
        <source>Bring a card back</source>
        <translation>Redescendre une carte</translation>
    </message>
    <message>
        <source>Take a card down from its foundation, to free a face-down one.</source>
        <translation>Reprenez une carte sur sa fondation pour libérer une carte cachée.</translation>
    </message>
    <message>
        <source>The top card of a foundation is still in play. Back in a column, it can be the place that a card on a pile has been waiting for.</source>
        <translation>La carte du dessus d’une fondation reste en jeu. De retour dans une colonne, elle peut offrir la place qu’attendait la carte d’une pile.</translation>
    </message>
    <message>
        <source>Kings and twins</source>
        <translation>Rois et jumelles</translation>
    </message>
    <message>
        <source>Give a stock card the last place of its kind only if that helps a pile.</source>
        <translation>Ne donnez la dernière place possible à une carte de la pioche que si cela aide une pile.</translation>
    </message>
    <message>
        <source>Twins have the same rank and colour, and want the same places; all four kings want an empty column. The one that you cannot see may lie on face-down cards.</source>
        <translation>Deux jumelles ont la même valeur et la même couleur, et visent les mêmes places&#xa0;; les quatre rois visent une colonne vide. La carte que vous ne voyez pas repose peut-être sur des cartes cachées.</translation>
    </message>
    <message>
        <source>Leave it in the stock</source>
        <translation>Laisser dans la pioche</translation>
    </message>
    <message>
        <source>Leave a stock card that helps no pile and may be in the way.</source>
        <translation>Laissez dans la pioche une carte qui n’aide aucune pile et risque de gêner.</translation>
    </message>
    <message>
        <source>In draw 1, every stock card is there when you need it. Once it is in a column, it covers a place that a hidden card may need. This rule is for draw 1 alone.</source>
        <translation>En tirage 1, chaque carte de la pioche est là quand il vous la faut. Une fois dans une colonne, elle occupe une place dont une carte cachée peut avoir besoin. Cette règle ne vaut qu’en tirage 1.</translation>
    </message>
    <message>
        <source>The order of the stock</source>
        <translation>L’ordre de la pioche</translation>
    </message>
    <message>
        <source>Look through the stock first, and keep playable cards within reach.</source>
        <translation>Parcourez d’abord la pioche, et gardez les cartes jouables à portée.</translation>
    </message>
    <message>
        <source>In draw 3, taking a card shifts all those after it. Point at the waste’s top card, and the strip shows which would go out of reach. If one of those could be played, leave the card, unless a pile needs it.</source>
        <translation>En tirage 3, prendre une carte décale toutes les suivantes. Pointez la carte du dessus de la défausse&#xa0;: l’aperçu montre celles qui seraient hors de portée. Si l’une d’elles est jouable, laissez la carte, sauf si une pile en a besoin.</translation>
    </message>
    <message>
        <source>Save a pass</source>
        <translation>Économiser un passage</translation>
    </message>
    <message>
        <source>Play a stock card as it passes, if it is in no card’s way.</source>
        <translation>Jouez une carte de la pioche dès qu’elle sort, si elle n’en gêne aucune autre.</translation>
    </message>
    <message>
        <source>A card that you draw past costs a whole round of the stock to fetch. Take it now, unless it takes a place that its twin may need, covers a card that will soon go up, or puts a needed card out of reach.</source>
        <translation>Pour retrouver une carte que vous laissez passer, il faut tout un tour de pioche. Prenez-la tout de suite, sauf si elle occupe une place dont sa jumelle peut avoir besoin, recouvre une carte qui va bientôt monter ou met une carte utile hors de portée.</translation>
    </message>
</context>
<context>
    <name>Loss</name>
    <message>
        <source>You turned up every card in the columns.</source>
        <translation>Vous avez retourné toutes les cartes des colonnes.</translation>
    </message>
    <message numerus="yes">
        <source>You turned up all but %Ln card(s).</source>
        <translation>
            <numerusform>Vous avez retourné toutes les cartes sauf %Ln.</numerusform>
            <numerusform>Vous avez retourné toutes les cartes sauf %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got %Ln card(s) onto the foundations.</source>
        <translation>
            <numerusform>Vous avez monté %Ln carte sur les fondations.</numerusform>
            <numerusform>Vous avez monté %Ln cartes sur les fondations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You turned up %Ln face-down card(s).</source>
        <translation>
            <numerusform>Vous avez retourné %Ln carte cachée.</numerusform>
            <numerusform>Vous avez retourné %Ln cartes cachées.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>Co&amp;up</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Coach</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Draw from the stock.</source>
        <translation>Piochez.</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <translation>Retournez la défausse.</translation>
    </message>
    <message>
        <source>Turn the top card of column {column}.</source>
        <translation>Retournez la carte du dessus en colonne {column}.</translation>
    </message>
    <message>
        <source>Move {card:the} to its foundation.</source>
        <translation>Montez {card:le} sur sa fondation.</translation>
    </message>
    <message>
        <source>Move {card:the} onto {target:the}.</source>
        <translation>Posez {card:le} sur {target:le}.</translation>
    </message>
    <message>
        <source>Move {card:the} to column {column}.</source>
        <translation>Posez {card:le} en colonne {column}.</translation>
    </message>
    <message>
        <source>The waste is turned over.</source>
        <translation>La défausse est retournée.</translation>
    </message>
    <message>
        <source>Drew {card:the}.</source>
        <translation>Carte piochée&#xa0;: {card:nom}.</translation>
    </message>
    <message>
        <source>Turned up {card:the} in column {column}.</source>
        <translation>Carte retournée en colonne {column}&#xa0;: {card:nom}.</translation>
    </message>
    <message>
        <source>{card:Name} to its foundation.</source>
        <translation>{card:Nom} sur sa fondation.</translation>
    </message>
    <message>
        <source>{card:Name} to column {column}.</source>
        <translation>{card:Nom} en colonne {column}.</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Turn it</source>
        <translation>Retourner</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Piocher</translation>
    </message>
    <message>
        <source>Turn over</source>
        <translation>Retourner</translation>
    </message>
    <message>
        <source>Draw and play</source>
        <translation>Piocher et jouer</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Cannot save just now ({reason}). Play on: saving catches up once it can.</source>
        <translation>Impossible d’enregistrer pour l’instant ({reason}). Continuez à jouer&#xa0;: tout sera enregistré dès que possible.</translation>
    </message>
    <message>
        <source>Your saved games are from a newer Kapall and are left untouched, so nothing that you play now is saved.</source>
        <translation>Vos parties enregistrées viennent d’une version plus récente de Kapall et restent intactes. Rien de ce que vous jouez maintenant ne sera donc enregistré.</translation>
    </message>
    <message>
        <source>Your saved games could not be upgraded ({reason}) and are left untouched, so nothing that you play now is saved.</source>
        <translation>Vos parties enregistrées n’ont pas pu être mises à niveau ({reason}) et restent intactes. Rien de ce que vous jouez maintenant ne sera donc enregistré.</translation>
    </message>
    <message numerus="yes">
        <source>Another file had taken the place of your saved games. Kapall has joined in %Ln game(s) from its backup, so you have the games of both.</source>
        <translation>
            <numerusform>Un autre fichier avait remplacé vos parties enregistrées. Kapall y a ajouté %Ln partie de sa sauvegarde&#xa0;: vous avez donc les parties des deux.</numerusform>
            <numerusform>Un autre fichier avait remplacé vos parties enregistrées. Kapall y a ajouté %Ln parties de sa sauvegarde&#xa0;: vous avez donc les parties des deux.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have gone back to a backup. What you had before is kept as {name}.</source>
        <translation>Vous avez restauré une sauvegarde. Vos données précédentes sont conservées sous le nom {name}.</translation>
    </message>
    <message>
        <source>The file of saved games was missing.</source>
        <translation>Le fichier des parties enregistrées était introuvable.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged, and is kept as {name}.</source>
        <translation>Le fichier des parties enregistrées était endommagé&#xa0;; il est conservé sous le nom {name}.</translation>
    </message>
    <message>
        <source>This game goes on from its last readable move.</source>
        <translation>Cette partie reprend à son dernier coup lisible.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could be read from it.</source>
        <translation>
            <numerusform>%Ln partie a pu en être récupérée.</numerusform>
            <numerusform>%Ln parties ont pu en être récupérées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) came back from the backup of {day}.</source>
        <translation>
            <numerusform>%Ln partie a été restaurée depuis la sauvegarde du {day}.</numerusform>
            <numerusform>%Ln parties ont été restaurées depuis la sauvegarde du {day}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Something went wrong ({summary}), but your game is safe. See {log}.</source>
        <translation>Une erreur s’est produite ({summary}), mais votre partie est intacte. Voir {log}.</translation>
    </message>
    <message>
        <source>When should the change begin?</source>
        <translation>Quand appliquer ce changement&#xa0;?</translation>
    </message>
    <message>
        <source>Now, with a new game</source>
        <translation>Tout de suite (nouvelle partie)</translation>
    </message>
    <message>
        <source>With the next game</source>
        <translation>À la prochaine partie</translation>
    </message>
    <message>
        <source>New to Klondike? A first lesson takes a few minutes.</source>
        <translation>Vous découvrez le Klondike&#xa0;? La première leçon ne prend que quelques minutes.</translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation>Suivre la leçon</translation>
    </message>
    <message>
        <source>Import my records…</source>
        <translation>Importer mes données…</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>La reprendre</translation>
    </message>
    <message>
        <source>Your last game was not finished.</source>
        <translation>Votre dernière partie n’était pas terminée.</translation>
    </message>
    <message>
        <source>Every card is face up, and the rest can play itself.</source>
        <translation>Toutes les cartes sont visibles&#xa0;: le reste peut se jouer tout seul.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>The clock waits for you.</source>
        <translation>Le chrono vous attend.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>There is still a way on, with the cards that you have seen.</source>
        <translation>Il reste une issue, avec les cartes que vous avez vues.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>Never tell me</source>
        <translation>Ne plus me prévenir</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Revenir en arrière</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Shall Kapall turn face-down cards for you?</source>
        <translation>Kapall doit-il retourner les cartes cachées pour vous&#xa0;?</translation>
    </message>
    <message>
        <source>Shall Kapall send cards up for you, once no other card can need them?</source>
        <translation>Kapall doit-il monter les cartes pour vous, dès qu’aucune autre ne peut en avoir besoin&#xa0;?</translation>
    </message>
    <message>
        <source>Yes, please</source>
        <translation>Oui, volontiers</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Non, merci</translation>
    </message>
</context>
<context>
    <name>Open</name>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>&amp;Number, text or file</source>
        <translation>&amp;Numéro, texte ou fichier</translation>
    </message>
    <message>
        <source>&amp;Set up a position</source>
        <translation>Sa&amp;isir une position</translation>
    </message>
    <message>
        <source>A deal number, a game or a position</source>
        <translation>Un numéro de donne, une partie ou une position</translation>
    </message>
    <message>
        <source>Choose a &amp;file…</source>
        <translation>Choisir un &amp;fichier…</translation>
    </message>
    <message>
        <source>Type a deal number, or paste a game, a board or another solver’s position. In a board, ? is a card that you do not know.</source>
        <translation>Tapez un numéro de donne, ou collez une partie ou une position, même d’un autre solveur («&#xa0;?&#xa0;»&#xa0;: carte inconnue).</translation>
    </message>
    <message>
        <source>The present pass</source>
        <translation>Passage en cours</translation>
    </message>
    <message>
        <source>There is nothing to open yet.</source>
        <translation>Il n’y a encore rien à ouvrir.</translation>
    </message>
    <message>
        <source>The position is ready to open.</source>
        <translation>La position peut être ouverte.</translation>
    </message>
</context>
<context>
    <name>Peeking</name>
    <message>
        <source>Look at the hidden cards?</source>
        <translation>Regarder les cartes cachées&#xa0;?</translation>
    </message>
    <message>
        <source>This looks at the hidden cards.</source>
        <translation>Cela revient à regarder les cartes cachées.</translation>
    </message>
    <message>
        <source>Look at these moves?</source>
        <translation>Regarder ces coups&#xa0;?</translation>
    </message>
    <message>
        <source>These are moves in the deal that you are playing.</source>
        <translation>Ce sont des coups de la donne que vous êtes en train de jouer.</translation>
    </message>
    <message>
        <source>You can still win the game, but it will count as assisted and set no record, and so will any later attempt at this deal.</source>
        <translation>Vous pourrez toujours gagner la partie, mais elle comptera comme assistée et n’établira aucun record, tout comme vos prochains essais sur cette donne.</translation>
    </message>
    <message>
        <source>Hint is always free: it sees only what you see.</source>
        <translation>Un indice ne coûte jamais rien&#xa0;: il ne voit que ce que vous voyez.</translation>
    </message>
    <message>
        <source>&amp;Look</source>
        <translation>&amp;Regarder</translation>
    </message>
    <message>
        <source>&amp;Do not ask again</source>
        <translation>&amp;Ne plus demander</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Or type: 7h</source>
        <translation>Ou tapez&#xa0;: 7co</translation>
    </message>
    <message>
        <source>Type a rank and a suit, such as 7h, 10s or qd.</source>
        <translation>Tapez la valeur puis la famille (p, co, t, ca), comme 7co, 10p ou dca.</translation>
    </message>
    <message>
        <source>Which card came up in column {column}?</source>
        <translation>Quelle carte avez-vous retournée en colonne {column}&#xa0;?</translation>
    </message>
    <message>
        <source>Which card did you draw?</source>
        <translation>Quelle carte avez-vous piochée&#xa0;?</translation>
    </message>
    <message>
        <source>And which card lies on top?</source>
        <translation>Et quelle carte est sur le dessus&#xa0;?</translation>
    </message>
    <message>
        <source>Which card lies on that one?</source>
        <translation>Quelle carte recouvre celle-là&#xa0;?</translation>
    </message>
    <message>
        <source>Which of the cards that you drew lies lowest?</source>
        <translation>Parmi les cartes piochées, laquelle est tout en dessous&#xa0;?</translation>
    </message>
    <message>
        <source>{card:Name} has been seen already. Which card is it?</source>
        <translation>Vous avez déjà vu {card:le}. De quelle carte s’agit-il&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>A picture for the backs</source>
        <translation>Une image pour le dos des cartes</translation>
    </message>
    <message>
        <source>A picture for the table</source>
        <translation>Une image pour le tapis</translation>
    </message>
    <message>
        <source>Cannot read {name}: {cause}.</source>
        <translation>Impossible de lire {name}&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png *.webp)</source>
        <translation>Images (*.jpg *.jpeg *.png *.webp)</translation>
    </message>
    <message>
        <source>{name} is not a JPEG, PNG or WebP picture.</source>
        <translation>{name} n’est pas une image JPEG, PNG ou WebP.</translation>
    </message>
    <message>
        <source>{name} is cut short or damaged.</source>
        <translation>Le fichier {name} est tronqué ou endommagé.</translation>
    </message>
    <message>
        <source>{name} is past the limit of {size} MB or {pixels} megapixels.</source>
        <translation>{name} dépasse la limite de {size}&#xa0;Mo ou de {pixels} mégapixels.</translation>
    </message>
    <message>
        <source>Drag the frame, or move it with the arrow keys.</source>
        <translation>Faites glisser le cadre, ou déplacez-le avec les flèches.</translation>
    </message>
    <message>
        <source>&amp;Zoom:</source>
        <translation>&amp;Zoom&#xa0;:</translation>
    </message>
    <message>
        <source>Cannot remove the picture: {cause}.</source>
        <translation>Impossible de retirer l’image&#xa0;: {cause}.</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message>
        <source>Stock</source>
        <translation>Pioche</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Défausse</translation>
    </message>
    <message>
        <source>{suit} foundation</source>
        <translation>fondation de {suit}</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Colonne {number}</translation>
    </message>
    <message>
        <source>Pass {number} of {limit}</source>
        <translation>Passage {number} sur {limit}</translation>
    </message>
</context>
<context>
    <name>Plan</name>
    <message numerus="yes">
        <source>and %n more step(s)</source>
        <translation>
            <numerusform>et encore %n étape</numerusform>
            <numerusform>et encore %n étapes</numerusform>
        </translation>
    </message>
    <message>
        <source>Step {letter}: {step}</source>
        <translation>Étape {letter}&#xa0;: {step}</translation>
    </message>
    <message numerus="yes">
        <source>%n more step(s) follow.</source>
        <translation>
            <numerusform>Il reste ensuite %n étape.</numerusform>
            <numerusform>Il reste ensuite %n étapes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw once for {card:the}.</source>
        <translation>Piochez une fois pour avoir {card:le}.</translation>
    </message>
    <message>
        <source>Draw twice for {card:the}.</source>
        <translation>Piochez deux fois pour avoir {card:le}.</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n time(s) for {card:the}.</source>
        <translation>
            <numerusform>Piochez %n fois pour avoir {card:le}.</numerusform>
            <numerusform>Piochez %n fois pour avoir {card:le}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move it to its foundation.</source>
        <translation>Montez cette carte sur sa fondation.</translation>
    </message>
    <message>
        <source>Move it onto {target:the}.</source>
        <translation>Posez cette carte sur {target:le}.</translation>
    </message>
    <message>
        <source>Move it to column {column}.</source>
        <translation>Posez cette carte en colonne {column}.</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>piochez</translation>
    </message>
    <message>
        <source>draw twice</source>
        <translation>piochez 2 fois</translation>
    </message>
    <message numerus="yes">
        <source>draw %n time(s)</source>
        <translation>
            <numerusform>piochez %n fois</numerusform>
            <numerusform>piochez %n fois</numerusform>
        </translation>
    </message>
    <message>
        <source>turn a card in column {column}</source>
        <translation>retournez une carte en colonne {column}</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Puzzle, {difficulty}</source>
        <translation>Problème {difficulty}</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>facile</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>moyen</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>difficile</translation>
    </message>
</context>
<context>
    <name>Quiz</name>
    <message>
        <source>You made the move in red here. Can you find a better way?</source>
        <translation>Ici, vous avez joué le coup indiqué en rouge. Trouverez-vous mieux&#xa0;?</translation>
    </message>
    <message>
        <source>Free a face-down card, and draw no more than you must.</source>
        <translation>Libérez une carte cachée, sans piocher plus qu’il ne faut.</translation>
    </message>
    <message>
        <source>Find the best way to free a face-down card.</source>
        <translation>Trouvez la meilleure façon de libérer une carte cachée.</translation>
    </message>
    <message>
        <source>Try another.</source>
        <translation>Essayez autre chose.</translation>
    </message>
    <message>
        <source>The table shows the best that is left.</source>
        <translation>La table montre ce qu’il reste de mieux à jouer.</translation>
    </message>
    <message>
        <source>Nothing lost so far. Go on.</source>
        <translation>Rien de perdu jusqu’ici. Continuez.</translation>
    </message>
    <message>
        <source>A draw only puts it off. There is a card to move first.</source>
        <translation>Piocher ne fait que retarder le choix. Il y a d’abord une carte à déplacer.</translation>
    </message>
    <message>
        <source>That is the move that you made in the game.</source>
        <translation>C’est le coup que vous avez joué dans la partie.</translation>
    </message>
    <message>
        <source>Right! The coach plays it the same way.</source>
        <translation>Bravo&#xa0;! Le coach joue de la même façon.</translation>
    </message>
    <message>
        <source>Right! That is about as good as the coach’s way.</source>
        <translation>Bravo&#xa0;! C’est à peu près aussi bon que le choix du coach.</translation>
    </message>
    <message numerus="yes">
        <source>Drawing past {card:the} would have cost %n more move(s).</source>
        <translation>
            <numerusform>Laisser passer {card:le} aurait coûté %n coup de plus.</numerusform>
            <numerusform>Laisser passer {card:le} aurait coûté %n coups de plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your move in the game: {move}. {harm}</source>
        <translation>Votre coup dans la partie&#xa0;: «&#xa0;{move}&#xa0;». {harm}</translation>
    </message>
    <message>
        <source>The trap: {move}. {harm}</source>
        <translation>Le piège&#xa0;: «&#xa0;{move}&#xa0;». {harm}</translation>
    </message>
    <message numerus="yes">
        <source>That way takes %n more move(s).</source>
        <translation>
            <numerusform>De cette façon, il faut %n coup de plus.</numerusform>
            <numerusform>De cette façon, il faut %n coups de plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>That move cut your chance from {before} to {after}.</source>
        <translation>Ce coup a fait tomber vos chances de {before} à {after}.</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <translation>&amp;Solution</translation>
    </message>
    <message>
        <source>S&amp;kip</source>
        <translation>Pass&amp;er</translation>
    </message>
    <message>
        <source>Position {number} of {count}</source>
        <translation>Position {number} sur {count}</translation>
    </message>
    <message>
        <source>From one of your own games</source>
        <translation>Position tirée d’une de vos parties</translation>
    </message>
    <message>
        <source>You gave this game up, with a way on</source>
        <translation>Vous avez abandonné alors qu’il restait une issue</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>The chance would fall to {odds}.</source>
        <translation>Les chances tomberaient à {odds}.</translation>
    </message>
    <message>
        <source>The plan ends by turning a card in column {column}.</source>
        <translation>À la fin du plan, vous retournez une carte en colonne {column}.</translation>
    </message>
    <message>
        <source>The plan wins the game.</source>
        <translation>Le plan mène à la victoire.</translation>
    </message>
    <message numerus="yes">
        <source>The plan sends %n more card(s) up, and ends there.</source>
        <translation>
            <numerusform>Le plan fait monter encore %n carte, et s’arrête là.</numerusform>
            <numerusform>Le plan fait monter encore %n cartes, et s’arrête là.</numerusform>
        </translation>
    </message>
    <message>
        <source>That frees a face-down card in column {column}.</source>
        <translation>Cela libère une carte cachée en colonne {column}.</translation>
    </message>
    <message>
        <source>That empties a column for {0:the}.</source>
        <translation>Cela vide une colonne pour {0:le}.</translation>
    </message>
    <message>
        <source>That makes a place for {0:the}.</source>
        <translation>Cela fait une place pour {0:le}.</translation>
    </message>
    <message>
        <source>That lets {0:the} move, which frees {1:the}.</source>
        <translation>Cela permet de déplacer {0:le}, ce qui libère {1:le}.</translation>
    </message>
    <message>
        <source>That frees {0:the} for its foundation.</source>
        <translation>Cela libère {0:le} pour sa fondation.</translation>
    </message>
    <message>
        <source>That opens the way up for {0:the}.</source>
        <translation>Cela permettra de monter {0:le}.</translation>
    </message>
    <message>
        <source>That lets you bring {0:the} back down.</source>
        <translation>Cela permet de redescendre {0:le}.</translation>
    </message>
    <message>
        <source>That frees {0:the}, which lies under it.</source>
        <translation>Cela libère {0:le}, juste en dessous.</translation>
    </message>
    <message>
        <source>That brings {0:the} within reach.</source>
        <translation>Cela met {0:le} à votre portée.</translation>
    </message>
    <message>
        <source>That empties column {column}.</source>
        <translation>Cela vide la colonne {column}.</translation>
    </message>
    <message>
        <source>No card needs it to build on.</source>
        <translation>Aucune carte n’a besoin de celle-ci pour se poser.</translation>
    </message>
    <message>
        <source>This is the last pass, and a draw would cover it.</source>
        <translation>C’est le dernier passage, et piocher recouvrirait cette carte.</translation>
    </message>
    <message>
        <source>Taking it as it passes can save a round of the stock.</source>
        <translation>Prendre cette carte tout de suite peut éviter un tour de pioche.</translation>
    </message>
    <message>
        <source>Seeing it costs nothing.</source>
        <translation>Voir cette carte ne coûte rien.</translation>
    </message>
    <message>
        <source>Go for {0:the}.</source>
        <translation>Allez chercher {0:le}.</translation>
    </message>
    <message numerus="yes">
        <source>No single move frees a card, and %n card(s) of the stock are unseen.</source>
        <translation>
            <numerusform>Aucun coup ne libère une carte à lui seul, et il reste %n carte à voir dans la pioche.</numerusform>
            <numerusform>Aucun coup ne libère une carte à lui seul, et il reste %n cartes à voir dans la pioche.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look before you play: %n card(s) of the stock are unseen.</source>
        <translation>
            <numerusform>Regardez avant de jouer&#xa0;: il reste %n carte à voir dans la pioche.</numerusform>
            <numerusform>Regardez avant de jouer&#xa0;: il reste %n cartes à voir dans la pioche.</numerusform>
        </translation>
    </message>
    <message>
        <source>Taking {0:the} now would put {1:the} out of reach.</source>
        <translation>Prendre {0:le} maintenant mettrait {1:le} hors de portée.</translation>
    </message>
    <message>
        <source>Playing {0:the} would take the only place for {1:the}.</source>
        <translation>Jouer {0:le} prendrait la seule place possible pour {1:le}.</translation>
    </message>
    <message>
        <source>Moving {0:the} first would leave no place for {1:the}.</source>
        <translation>Déplacer d’abord {0:le} laisserait {1:le} sans place.</translation>
    </message>
    <message>
        <source>Moving {0:the} first would cover {1:the}, which is to go up.</source>
        <translation>Déplacer d’abord {0:le} recouvrirait {1:le}, qui doit monter.</translation>
    </message>
    <message>
        <source>Moving {0:the} now would take the only place for {1:the}, which may come from the stock.</source>
        <translation>Déplacer {0:le} maintenant prendrait la seule place possible pour {1:le}, qui peut sortir de la pioche.</translation>
    </message>
    <message>
        <source>Moving {0:the} first would lower the chance to {odds}.</source>
        <translation>Déplacer d’abord {0:le} ferait tomber les chances à {odds}.</translation>
    </message>
    <message>
        <source>The card under {0:the} can only be {1:the}, so it can wait.</source>
        <translation>La carte sous {0:le} ne peut être que {1:le}, donc rien ne presse.</translation>
    </message>
    <message>
        <source>The coach rates moving {0:the} first a little lower.</source>
        <translation>Le coach juge un peu moins bon de déplacer d’abord {0:le}.</translation>
    </message>
    <message>
        <source>You can still move {0:the} afterwards.</source>
        <translation>Vous pourrez encore déplacer {0:le} ensuite.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Only a king can start an empty column.</source>
        <translation>Seul un roi peut occuper une colonne vide.</translation>
    </message>
    <message>
        <source>A card goes on the next higher one.</source>
        <translation>Une carte se pose sur la valeur juste au-dessus.</translation>
    </message>
    <message>
        <source>Red goes on black, and black on red.</source>
        <translation>Le rouge va sur le noir, et le noir sur le rouge.</translation>
    </message>
    <message>
        <source>Turn the face-down card first.</source>
        <translation>Retournez d’abord la carte cachée.</translation>
    </message>
    <message>
        <source>A foundation starts with its ace.</source>
        <translation>Une fondation commence par son as.</translation>
    </message>
    <message>
        <source>A foundation takes its suit in order.</source>
        <translation>Une fondation reçoit sa famille dans l’ordre.</translation>
    </message>
    <message>
        <source>The cards on it must move first.</source>
        <translation>Déplacez d’abord les cartes qui la recouvrent.</translation>
    </message>
    <message>
        <source>No card goes back to the stock or the waste.</source>
        <translation>Aucune carte ne revient dans la pioche ni dans la défausse.</translation>
    </message>
    <message>
        <source>That card has no place just now.</source>
        <translation>Cette carte n’a pas de place pour l’instant.</translation>
    </message>
    <message>
        <source>There is no card to take there.</source>
        <translation>Il n’y a pas de carte à prendre ici.</translation>
    </message>
    <message>
        <source>That was the last pass through the stock.</source>
        <translation>C’était le dernier passage de la pioche.</translation>
    </message>
    <message>
        <source>The stock is used up.</source>
        <translation>La pioche est épuisée.</translation>
    </message>
    <message>
        <source>That is allowed, but try the marked move.</source>
        <translation>C’est permis, mais essayez le coup indiqué.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>{card} up</source>
        <translation>{card} en fondation</translation>
    </message>
    <message>
        <source>{card} on {target}</source>
        <translation>{card} sur {target}</translation>
    </message>
    <message>
        <source>{card} to column {column}</source>
        <translation>{card} en colonne {column}</translation>
    </message>
    <message>
        <source>Par is the shortest win that Kapall can find for this deal.</source>
        <translation>Le par est la victoire la plus courte que Kapall trouve pour cette donne.</translation>
    </message>
    <message>
        <source>Accuracy {share}</source>
        <translation>Précision {share}</translation>
    </message>
    <message>
        <source>To the deal</source>
        <translation>Au début</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>À la fin</translation>
    </message>
    <message>
        <source>&amp;Back to the review</source>
        <translation>&amp;Retour à l’analyse</translation>
    </message>
    <message>
        <source>&amp;Try from here</source>
        <translation>&amp;Essayer d’ici</translation>
    </message>
    <message>
        <source>&amp;Solution</source>
        <translation>&amp;Solution</translation>
    </message>
    <message>
        <source>&amp;Your game</source>
        <translation>&amp;Votre partie</translation>
    </message>
    <message>
        <source>H&amp;ide the cards again</source>
        <translation>Masquer les car&amp;tes</translation>
    </message>
    <message>
        <source>Look at the h&amp;idden cards</source>
        <translation>Voir les car&amp;tes cachées</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>The coach sees only the cards that a player sees. Par is the shortest win that Kapall can find with every card in sight.</source>
        <translation>Le coach ne voit que les cartes que voit un joueur. Le par est la victoire la plus courte que Kapall trouve en voyant toutes les cartes.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>Le coach</translation>
    </message>
    <message>
        <source>The coach does not win this deal.</source>
        <translation>Le coach ne gagne pas cette donne.</translation>
    </message>
    <message numerus="yes">
        <source>Detours cost %Ln move(s).</source>
        <translation>
            <numerusform>Les détours ont coûté %Ln coup.</numerusform>
            <numerusform>Les détours ont coûté %Ln coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kapall finds no detour.</source>
        <translation>Kapall ne trouve aucun détour.</translation>
    </message>
    <message numerus="yes">
        <source>Undoing cost %Ln move(s).</source>
        <translation>
            <numerusform>Les annulations ont coûté %Ln coup.</numerusform>
            <numerusform>Les annulations ont coûté %Ln coups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A detour: it cost %Ln move(s).</source>
        <translation>
            <numerusform>Un détour, qui a coûté %Ln coup.</numerusform>
            <numerusform>Un détour, qui a coûté %Ln coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach would have made that move too.</source>
        <translation>Le coach aurait joué ce coup lui aussi.</translation>
    </message>
    <message numerus="yes">
        <source>Just before this, undoing cost %Ln move(s).</source>
        <translation>
            <numerusform>Juste avant, les annulations ont coûté %Ln coup.</numerusform>
            <numerusform>Juste avant, les annulations ont coûté %Ln coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>The same cards could be played with fewer draws.</source>
        <translation>On pouvait jouer les mêmes cartes en piochant moins.</translation>
    </message>
    <message>
        <source>There was a shorter way from here.</source>
        <translation>Il y avait plus court à partir d’ici.</translation>
    </message>
    <message>
        <source>{card:The} was moved again at move {move}.</source>
        <translation>{card:Le} a de nouveau bougé au coup {move}.</translation>
    </message>
    <message>
        <source>{card:The} could have been played, but waited until move {move}.</source>
        <translation>{card:Le} était jouable, mais a attendu jusqu’au coup {move}.</translation>
    </message>
    <message numerus="yes">
        <source>This way reaches the position after move {move} in %Ln move(s) instead of {played}.</source>
        <translation>
            <numerusform>Ce raccourci mène à la position d’après le coup {move} en %Ln coup au lieu de {played}.</numerusform>
            <numerusform>Ce raccourci mène à la position d’après le coup {move} en %Ln coups au lieu de {played}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These steps, and then the game’s own, reach the position after move {move} in %Ln move(s) instead of {played}.</source>
        <translation>
            <numerusform>Ces étapes, puis celles de la partie, mènent à la position d’après le coup {move} en %Ln coup au lieu de {played}.</numerusform>
            <numerusform>Ces étapes, puis celles de la partie, mènent à la position d’après le coup {move} en %Ln coups au lieu de {played}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>+%Ln move(s)</source>
        <translation>
            <numerusform>+%Ln coup</numerusform>
            <numerusform>+%Ln coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Key moments</source>
        <translation>Moments clés</translation>
    </message>
    <message>
        <source>Chance of winning, from the cards seen</source>
        <translation>Chances de gagner, d’après les cartes vues</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Chances de gagner</translation>
    </message>
    <message>
        <source>The solver’s win</source>
        <translation>La victoire du solveur</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Meilleur coup</translation>
    </message>
    <message>
        <source>Shorter way</source>
        <translation>Raccourci</translation>
    </message>
    <message>
        <source>As played</source>
        <translation>Coup joué</translation>
    </message>
    <message>
        <source>This is how it can be won, from move {move} on.</source>
        <translation>Voici comment gagner, à partir du coup {move}.</translation>
    </message>
    <message>
        <source>Looking through the game…</source>
        <translation>Analyse de la partie…</translation>
    </message>
    <message>
        <source>A win, though move {move} put it at risk.</source>
        <translation>Une victoire, même si le coup {move} l’a mise en danger.</translation>
    </message>
    <message>
        <source>You gave up with a {odds} chance still to win.</source>
        <translation>Vous avez abandonné avec encore {odds} de chances de gagner.</translation>
    </message>
    <message>
        <source>Move {move} cost you most.</source>
        <translation>C’est le coup {move} qui vous a coûté le plus cher.</translation>
    </message>
    <message>
        <source>A win, and the coach finds no clear mistake in it.</source>
        <translation>Une victoire, où le coach ne trouve aucune erreur nette.</translation>
    </message>
    <message>
        <source>A win, and the coach finds no mistake in it.</source>
        <translation>Une victoire, où le coach ne trouve aucune erreur.</translation>
    </message>
    <message>
        <source>No move has been made.</source>
        <translation>Aucun coup n’a été joué.</translation>
    </message>
    <message>
        <source>The coach finds no clear mistake in these moves.</source>
        <translation>Le coach ne trouve aucune erreur nette dans ces coups.</translation>
    </message>
    <message>
        <source>Some hidden cards are unknown, so Kapall cannot say if this could be won.</source>
        <translation>Certaines cartes cachées sont inconnues&#xa0;: Kapall ne peut pas dire s’il était possible de gagner.</translation>
    </message>
    <message>
        <source>As the hidden cards lay, this deal could not be won.</source>
        <translation>Vu les cartes cachées, cette donne était impossible à gagner.</translation>
    </message>
    <message>
        <source>As the hidden cards lay, there was no win after move {move}. The coach, which cannot see them, would have made that move too.</source>
        <translation>Vu les cartes cachées, il était impossible de gagner après le coup {move}. Le coach, qui ne les voit pas, aurait joué ce coup lui aussi.</translation>
    </message>
    <message>
        <source>As the hidden cards lay, there was no win after move {move}.</source>
        <translation>Vu les cartes cachées, il était impossible de gagner après le coup {move}.</translation>
    </message>
    <message>
        <source>As the hidden cards lie, this game can still be won.</source>
        <translation>Vu les cartes cachées, cette partie peut encore être gagnée.</translation>
    </message>
    <message>
        <source>The solver could not settle whether or where this was lost.</source>
        <translation>Le solveur n’a pas pu établir si la partie a été perdue, ni à quel moment.</translation>
    </message>
    <message>
        <source>You played it well, but were unlucky to turn up {card:the}.</source>
        <translation>Vous avez bien joué, mais vous avez eu la malchance de retourner {card:le}.</translation>
    </message>
    <message>
        <source>You played it well, but the stock was against you.</source>
        <translation>Vous avez bien joué, mais la pioche était contre vous.</translation>
    </message>
    <message>
        <source>{praise} As for your move in the game: {harm}</source>
        <translation>{praise} Revenons à votre coup dans la partie. {harm}</translation>
    </message>
    <message>
        <source>You won it this time. It was only a try, so nothing is counted.</source>
        <translation>Cette fois, c’est gagné. Ce n’était qu’un essai&#xa0;: rien n’est compté.</translation>
    </message>
    <message>
        <source>Play on as you like: nothing here is stored or counted.</source>
        <translation>Jouez comme vous voulez&#xa0;: ici, rien n’est enregistré ni compté.</translation>
    </message>
    <message>
        <source>The deal.</source>
        <translation>La donne.</translation>
    </message>
    <message>
        <source>The game is won.</source>
        <translation>La partie est gagnée.</translation>
    </message>
    <message>
        <source>The solver’s win starts here.</source>
        <translation>La victoire du solveur commence ici.</translation>
    </message>
    <message>
        <source>{card:Name} onto {target:the}.</source>
        <translation>{card:Nom} sur {target:le}.</translation>
    </message>
    <message>
        <source>You gave up here, with a {before} chance still to win.</source>
        <translation>Vous avez abandonné ici, avec encore {before} de chances de gagner.</translation>
    </message>
    <message>
        <source>Can you find the way on?</source>
        <translation>Trouverez-vous l’issue&#xa0;?</translation>
    </message>
    <message>
        <source>A mistake: it cut your chance from {before} to {after}.</source>
        <translation>Une erreur&#xa0;: vos chances sont tombées de {before} à {after}.</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>Trouverez-vous un meilleur coup&#xa0;?</translation>
    </message>
    <message>
        <source>A doubtful move.</source>
        <translation>Un coup douteux.</translation>
    </message>
    <message>
        <source>Doubtful: it cut your chance from {before} to about {after}.</source>
        <translation>Un coup douteux&#xa0;: vos chances sont tombées de {before} à environ {after}.</translation>
    </message>
    <message>
        <source>Better: {advice}</source>
        <translation>Il y avait mieux. {advice}</translation>
    </message>
    <message>
        <source>You took back a move here, “{played}”, that would have cost {share} of a win. “{better}” was better.</source>
        <translation>Ici, vous avez annulé un coup, «&#xa0;{played}&#xa0;», qui aurait coûté {share} de chances de gagner. Mieux valait «&#xa0;{better}&#xa0;».</translation>
    </message>
    <message>
        <source>Good luck: your chance rose from {before} to {after}.</source>
        <translation>Le hasard vous a souri&#xa0;: vos chances sont passées de {before} à {after}.</translation>
    </message>
    <message>
        <source>Bad luck: your chance fell from {before} to {after}.</source>
        <translation>Coup du sort&#xa0;: vos chances sont tombées de {before} à {after}.</translation>
    </message>
    <message>
        <source>Good luck in the stock: your chance rose from {before} to {after}.</source>
        <translation>Bonne pioche&#xa0;: vos chances sont passées de {before} à {after}.</translation>
    </message>
    <message>
        <source>Bad luck in the stock: your chance fell from {before} to {after}.</source>
        <translation>Mauvaise pioche&#xa0;: vos chances sont tombées de {before} à {after}.</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>La donne</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Abandon</translation>
    </message>
    <message>
        <source>Turn the waste</source>
        <translation>Défausse retournée</translation>
    </message>
    <message>
        <source>Draw {card}</source>
        <translation>Piocher {card}</translation>
    </message>
    <message>
        <source>Turn {card}</source>
        <translation>Retourner {card}</translation>
    </message>
    <message>
        <source>Second try</source>
        <translation>Second essai</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Douteux</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <translation>Malchance</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Draw {draw}</source>
        <translation>Tirage {draw}</translation>
    </message>
    <message numerus="yes">
        <source>Draw {draw}, %n pass(es)</source>
        <translation>
            <numerusform>Tirage {draw}, %n passage</numerusform>
            <numerusform>Tirage {draw}, %n passages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SetUp</name>
    <message>
        <source>One card fewer face down</source>
        <translation>Une carte cachée de moins</translation>
    </message>
    <message>
        <source>One card more face down</source>
        <translation>Une carte cachée de plus</translation>
    </message>
    <message>
        <source>The card to change or remove</source>
        <translation>La carte à modifier ou à retirer</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>&amp;Modifier</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>From the &amp;table</source>
        <translation>Depuis la &amp;table</translation>
    </message>
    <message>
        <source>Edit the position that you are playing</source>
        <translation>Modifier la position que vous jouez</translation>
    </message>
    <message>
        <source>Start &amp;afresh</source>
        <translation>Tout &amp;effacer</translation>
    </message>
    <message>
        <source>Point at a card or type it. Choose another pile on the table, or with ← and →; − and + change its face-down cards. To mend a card, choose it on the table, or with ↑ and ↓.</source>
        <translation>Cliquez sur une carte ou tapez-la. Choisissez une autre pile sur la table, ou avec ← et →&#xa0;; − et + règlent son nombre de cartes cachées. Pour corriger une carte, choisissez-la sur la table, ou avec ↑ et ↓.</translation>
    </message>
    <message>
        <source>Column {column}: {card:name} does not go on {under:the}.</source>
        <translation>Colonne {column}&#xa0;: {card:le} ne va pas sur {under:le}.</translation>
    </message>
    <message>
        <source>Columns still without a face-up card: {columns}.</source>
        <translation>Colonnes encore sans carte visible&#xa0;: {columns}.</translation>
    </message>
    <message>
        <source>That leaves {count} cards for the stock and the waste, which hold at most 24. Some are missing from the columns or the foundations.</source>
        <translation>Il reste {count} cartes pour la pioche et la défausse, qui en contiennent 24 au plus. Il en manque dans les colonnes ou les fondations.</translation>
    </message>
    <message>
        <source>Removed: {card:name}.</source>
        <translation>Carte retirée&#xa0;: {card:nom}.</translation>
    </message>
    <message>
        <source>{card:Name}: which card should it be?</source>
        <translation>Quelle carte mettre à la place {card:du}&#xa0;?</translation>
    </message>
    <message>
        <source>Foundations: name the top card of each.</source>
        <translation>Fondations&#xa0;: indiquez la carte du dessus de chacune.</translation>
    </message>
    <message>
        <source>Waste: name its cards from the bottom up.</source>
        <translation>Défausse&#xa0;: indiquez ses cartes, de bas en haut.</translation>
    </message>
    <message>
        <source>Stock: name the cards that you know, in drawing order.</source>
        <translation>Pioche&#xa0;: indiquez les cartes connues, dans l’ordre où elles sortent.</translation>
    </message>
    <message>
        <source>Column {column}: is there a card that covers {card:the}?</source>
        <translation>Colonne {column}&#xa0;: une carte recouvre-t-elle {card:le}&#xa0;?</translation>
    </message>
    <message>
        <source>Column {column}: which is its first face-up card?</source>
        <translation>Colonne {column}&#xa0;: quelle est sa première carte visible&#xa0;?</translation>
    </message>
    <message>
        <source>{card:Name} has been placed already.</source>
        <translation>Vous avez déjà placé {card:le}.</translation>
    </message>
    <message>
        <source>{card:Name} is one too many: take a face-down card away first.</source>
        <translation>{card:Le} est de trop&#xa0;: retirez d’abord une carte cachée.</translation>
    </message>
    <message>
        <source>{card:Name} cannot be there, since a lower one lies elsewhere.</source>
        <translation>{card:Le} ne peut pas être là, car une carte plus basse se trouve ailleurs.</translation>
    </message>
    <message>
        <source>{card:Name} does not go on this column’s last card.</source>
        <translation>{card:Le} ne va pas sur la dernière carte de cette colonne.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>The settings file has a mistake in line {line}, and is not used.</source>
        <translation>Le fichier de réglages contient une erreur à la ligne {line}&#xa0;; il est ignoré.</translation>
    </message>
    <message>
        <source>The settings file is past the limit of {size} KB, and is not used.</source>
        <translation>Le fichier de réglages dépasse la limite de {size}&#xa0;ko&#xa0;; il est ignoré.</translation>
    </message>
    <message>
        <source>The settings file holds no settings.</source>
        <translation>Le fichier de réglages ne contient aucun réglage.</translation>
    </message>
    <message>
        <source>Kapall does not understand what the settings file gives for {keys}.</source>
        <translation>Kapall ne comprend pas ce que le fichier de réglages indique pour {keys}.</translation>
    </message>
    <message>
        <source>The file is kept as {path}.</source>
        <translation>Le fichier est conservé sous le nom {path}.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Illimités</translation>
    </message>
    <message>
        <source>&amp;Passes:</source>
        <translation>Pa&amp;ssages&#xa0;:</translation>
    </message>
    <message>
        <source>Remove this picture</source>
        <translation>Retirer cette image</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>Appa&amp;rence</translation>
    </message>
    <message>
        <source>&amp;Draw:</source>
        <translation>&amp;Tirage&#xa0;:</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Standard, timed</source>
        <translation>Standard, chronométré</translation>
    </message>
    <message>
        <source>Vegas</source>
        <translation>Vegas</translation>
    </message>
    <message>
        <source>&amp;Scoring:</source>
        <translation>Sc&amp;ore&#xa0;:</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aléatoires</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>Gagnables</translation>
    </message>
    <message>
        <source>Winnable, easy</source>
        <translation>Gagnables, faciles</translation>
    </message>
    <message>
        <source>Winnable, medium</source>
        <translation>Gagnables, moyennes</translation>
    </message>
    <message>
        <source>Winnable, hard</source>
        <translation>Gagnables, difficiles</translation>
    </message>
    <message>
        <source>D&amp;eals:</source>
        <translation>&amp;Donnes&#xa0;:</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Langue&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Turn face-down cards automatically</source>
        <translation>Retourner auto&amp;matiquement les cartes cachées</translation>
    </message>
    <message>
        <source>Send safe cards &amp;up automatically</source>
        <translation>Mont&amp;er automatiquement les cartes sûres</translation>
    </message>
    <message>
        <source>One &amp;click plays a card to its best place</source>
        <translation>Un cl&amp;ic joue la carte à sa meilleure place</translation>
    </message>
    <message>
        <source>Show the cloc&amp;k</source>
        <translation>Afficher le c&amp;hrono</translation>
    </message>
    <message>
        <source>Show the chance of &amp;winning</source>
        <translation>A&amp;fficher les chances de gagner</translation>
    </message>
    <message>
        <source>Tell me when I overlook a wa&amp;y on</source>
        <translation>Me pré&amp;venir si une issue m’échappe</translation>
    </message>
    <message>
        <source>Sou&amp;nd</source>
        <translation>So&amp;n</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>&amp;Back:</source>
        <translation>&amp;Dos&#xa0;:</translation>
    </message>
    <message>
        <source>F&amp;elt:</source>
        <translation>&amp;Tapis&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Faces:</source>
        <translation>&amp;Faces&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Window:</source>
        <translation>T&amp;hème&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Motion:</source>
        <translation>Ani&amp;mation&#xa0;:</translation>
    </message>
    <message>
        <source>Four &amp;colours</source>
        <translation>Quatre cou&amp;leurs</translation>
    </message>
    <message>
        <source>Left-&amp;handed</source>
        <translation>M&amp;ode gaucher</translation>
    </message>
    <message>
        <source>Your picture {number}</source>
        <translation>Votre image {number}</translation>
    </message>
    <message>
        <source>Removed pictures are deleted when you press OK.</source>
        <translation>Les images retirées seront supprimées quand vous appuierez sur OK.</translation>
    </message>
    <message>
        <source>Vegas has one pass in draw 1 and three in draw 3.</source>
        <translation>Vegas accorde un passage en tirage 1 et trois en tirage 3.</translation>
    </message>
    <message>
        <source>With limited passes, deals are random.</source>
        <translation>Si les passages sont limités, les donnes sont aléatoires.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classiques</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Gros caractères</translation>
    </message>
    <message>
        <source>Eight-petal rose</source>
        <translation>Rose à huit pétales</translation>
    </message>
    <message>
        <source>Knotwork</source>
        <translation>Entrelacs</translation>
    </message>
    <message>
        <source>Northern lights</source>
        <translation>Aurore boréale</translation>
    </message>
    <message>
        <source>Wool</source>
        <translation>Laine</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Mousse</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Océan</translation>
    </message>
    <message>
        <source>Heather</source>
        <translation>Bruyère</translation>
    </message>
    <message>
        <source>Basalt</source>
        <translation>Basalte</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message>
        <source>Put back.</source>
        <translation>Carte reposée.</translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>Piles</translation>
    </message>
    <message>
        <source>{card:name}, face down</source>
        <translation>{card:nom}, face cachée</translation>
    </message>
    <message>
        <source>face-down card</source>
        <translation>carte cachée</translation>
    </message>
    <message>
        <source>{card:name}, picked up</source>
        <translation>{card:nom}, en main</translation>
    </message>
    <message>
        <source>run from {card:name}</source>
        <translation>suite à partir {card:du}</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) face down</source>
        <translation>
            <numerusform>%n carte cachée</numerusform>
            <numerusform>%n cartes cachées</numerusform>
        </translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>no passes left</source>
        <translation>plus aucun passage</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>Table de jeu</translation>
    </message>
    <message>
        <source>Undone: {move}</source>
        <translation>Coup annulé&#xa0;: {move}</translation>
    </message>
    <message>
        <source>Message closed.</source>
        <translation>Message fermé.</translation>
    </message>
    <message>
        <source>Nothing is picked up.</source>
        <translation>Aucune carte en main.</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>Longest {count}</source>
        <translation>Record&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>R&amp;ecords</source>
        <translation>&amp;Données</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>Pro&amp;grès</translation>
    </message>
    <message>
        <source>Hi&amp;story</source>
        <translation>&amp;Historique</translation>
    </message>
    <message>
        <source>Export to &amp;CSV…</source>
        <translation>Exporter en CS&amp;V…</translation>
    </message>
    <message>
        <source>C&amp;lear…</source>
        <translation>E&amp;ffacer…</translation>
    </message>
    <message>
        <source>Exported to {name}.</source>
        <translation>Historique exporté dans {name}.</translation>
    </message>
    <message>
        <source>Clear the statistics</source>
        <translation>Effacer les statistiques</translation>
    </message>
    <message>
        <source>Clear the history and all records? A backup is kept.</source>
        <translation>Effacer l’historique et tous les records&#xa0;? Une sauvegarde sera conservée.</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>E&amp;ffacer</translation>
    </message>
    <message>
        <source>Nothing was cleared, as no backup could be made: {cause}.</source>
        <translation>Rien n’a été effacé, car la sauvegarde a échoué&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>Cleared. The backup is {name}.</source>
        <translation>Tout est effacé. La sauvegarde s’appelle {name}.</translation>
    </message>
    <message>
        <source>Play a game, and this page will show how you are doing, whether you are getting better, and how you compare with the coach. Every game is kept here, to review or to go on with.</source>
        <translation>Jouez une partie&#xa0;: cette page vous dira où vous en êtes, si vous progressez et comment vous vous situez face au coach. Toutes vos parties sont conservées ici&#xa0;: vous pourrez les analyser ou les continuer.</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Analyser cette partie</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Taux de victoire</translation>
    </message>
    <message>
        <source>Winning streak</source>
        <translation>Victoires d’affilée</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Meilleur temps</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Minimum de coups</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Meilleur score</translation>
    </message>
    <message>
        <source>Vegas balance</source>
        <translation>Solde Vegas</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>Time to win</source>
        <translation>Temps pour gagner</translation>
    </message>
    <message>
        <source>Moves over par</source>
        <translation>Coups au-dessus du par</translation>
    </message>
    <message>
        <source>How am I doing?</source>
        <translation>Où en suis-je&#xa0;?</translation>
    </message>
    <message>
        <source>Am I getting better?</source>
        <translation>Est-ce que je progresse&#xa0;?</translation>
    </message>
    <message>
        <source>How good is that?</source>
        <translation>Est-ce un bon résultat&#xa0;?</translation>
    </message>
    <message>
        <source>{won} won of {played}</source>
        <translation>Gagnées&#xa0;: {won} sur {played}</translation>
    </message>
    <message>
        <source>All Vegas games</source>
        <translation>Toutes les parties Vegas</translation>
    </message>
    <message>
        <source>Appears after a few games.</source>
        <translation>S’affiche après quelques parties.</translation>
    </message>
    <message>
        <source>Appears after a few wins.</source>
        <translation>S’affiche après quelques victoires.</translation>
    </message>
    <message>
        <source>Working out par…</source>
        <translation>Calcul du par…</translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>Pas encore de record</translation>
    </message>
    <message>
        <source>Average {value}</source>
        <translation>Moyenne&#xa0;: {value}</translation>
    </message>
    <message>
        <source>From {first} to {last}</source>
        <translation>De {first} à {last}</translation>
    </message>
    <message>
        <source>Steady at {last}</source>
        <translation>Stable à {last}</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Gagnées par vous</translation>
    </message>
    <message>
        <source>The fair coach wins</source>
        <translation>Par le coach, sans tricher</translation>
    </message>
    <message>
        <source>Could be won</source>
        <translation>Gagnables</translation>
    </message>
    <message>
        <source>This appears when you have finished a game.</source>
        <translation>S’affiche dès que vous avez terminé une partie.</translation>
    </message>
    <message>
        <source>Working it out: game {done} of {count}.</source>
        <translation>Calcul en cours&#xa0;: partie {done} sur {count}.</translation>
    </message>
    <message numerus="yes">
        <source>The deals of your latest %n game(s).</source>
        <translation>
            <numerusform>La donne de votre dernière partie (%n).</numerusform>
            <numerusform>Les donnes de vos %n dernières parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>The deal of your latest game.</source>
        <translation>La donne de votre dernière partie.</translation>
    </message>
    <message numerus="yes">
        <source>The solver could not settle %n of them.</source>
        <translation>
            <numerusform>Le solveur n’a pas pu trancher pour %n d’entre elles.</numerusform>
            <numerusform>Le solveur n’a pas pu trancher pour %n d’entre elles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Assisted</source>
        <translation>Assistée</translation>
    </message>
    <message>
        <source>Score {score}</source>
        <translation>Score {score}</translation>
    </message>
    <message>
        <source>Score {score}, balance {balance}</source>
        <translation>Score {score}, solde {balance}</translation>
    </message>
    <message>
        <source>Chance {odds}</source>
        <translation>Chances {odds}</translation>
    </message>
    <message>
        <source>To beat: {bests}</source>
        <translation>À battre&#xa0;: {bests}</translation>
    </message>
    <message>
        <source>Moves {count}</source>
        <translation>Coups {count}</translation>
    </message>
    <message>
        <source>Time {time}</source>
        <translation>Temps {time}</translation>
    </message>
</context>
<context>
    <name>Stock</name>
    <message>
        <source>comes within reach</source>
        <translation>devient accessible</translation>
    </message>
    <message>
        <source>goes out of reach</source>
        <translation>passe hors de portée</translation>
    </message>
    <message>
        <source>on top in this pass</source>
        <translation>sort à ce passage</translation>
    </message>
    <message>
        <source>on top in the next pass</source>
        <translation>sort au passage suivant</translation>
    </message>
    <message>
        <source>the same cards come up</source>
        <translation>les mêmes cartes sortent</translation>
    </message>
    <message>
        <source>The stock and the waste are empty.</source>
        <translation>La pioche et la défausse sont vides.</translation>
    </message>
    <message>
        <source>Stock, in drawing order: {cards}.</source>
        <translation>Pioche, dans l’ordre de sortie&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>Waste, from the bottom up: {cards}.</source>
        <translation>Défausse, de bas en haut&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>On top in this pass: {cards}.</source>
        <translation>Sur le dessus à ce passage&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>On top in the next pass: {cards}.</source>
        <translation>Sur le dessus au passage suivant&#xa0;: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Not yet drawn: %n card(s).</source>
        <translation>
            <numerusform>%n carte pas encore piochée.</numerusform>
            <numerusform>%n cartes pas encore piochées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Face down in column {column}, from the top: {cards}.</source>
        <translation>Cartes cachées de la colonne {column}, en partant du dessus&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>If it is taken, these come within reach: {cards}.</source>
        <translation>Prendre cette carte met à votre portée&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>These go out of reach: {cards}.</source>
        <translation>Cela met hors de portée&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>If it is taken, the same cards come up.</source>
        <translation>Si vous prenez cette carte, les mêmes cartes sortent.</translation>
    </message>
    <message>
        <source>If {card} is taken:</source>
        <translation>Si vous prenez {card}&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>%n unseen card(s)</source>
        <translation>
            <numerusform>%n carte pas encore vue</numerusform>
            <numerusform>%n cartes pas encore vues</numerusform>
        </translation>
    </message>
    <message>
        <source>The strip is closed.</source>
        <translation>L’aperçu est fermé.</translation>
    </message>
</context>
<context>
    <name>SuitInName</name>
    <message>
        <source>spades</source>
        <translation>pique</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>cœur</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>trèfle</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>carreau</translation>
    </message>
</context>
<context>
    <name>Transfer</name>
    <message>
        <source>Export your records</source>
        <translation>Exporter vos données</translation>
    </message>
    <message>
        <source>Kapall’s records (*.zip)</source>
        <translation>Données de Kapall (*.zip)</translation>
    </message>
    <message>
        <source>Exporting your records…</source>
        <translation>Export de vos données…</translation>
    </message>
    <message>
        <source>Kapall’s records (*.zip *.sqlite3)</source>
        <translation>Données de Kapall (*.zip *.sqlite3)</translation>
    </message>
    <message>
        <source>Import records</source>
        <translation>Importer les données</translation>
    </message>
    <message>
        <source>Join the records in {name} to yours? Nothing is replaced.</source>
        <translation>Ajouter les données du fichier {name} aux vôtres&#xa0;? Rien ne sera remplacé.</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importer</translation>
    </message>
    <message>
        <source>Joining the records to yours…</source>
        <translation>Ajout des données aux vôtres…</translation>
    </message>
    <message>
        <source>Wait until the export or import has ended.</source>
        <translation>Attendez la fin de l’export ou de l’import.</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s) to {name}. On the other computer, choose Import records.</source>
        <translation>
            <numerusform>%Ln partie exportée dans {name}. Sur l’autre ordinateur, choisissez «&#xa0;Importer les données&#xa0;».</numerusform>
            <numerusform>%Ln parties exportées dans {name}. Sur l’autre ordinateur, choisissez «&#xa0;Importer les données&#xa0;».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s).</source>
        <translation>
            <numerusform>%Ln partie ajoutée.</numerusform>
            <numerusform>%Ln parties ajoutées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Brought %Ln game(s) up to date.</source>
        <translation>
            <numerusform>%Ln partie mise à jour.</numerusform>
            <numerusform>%Ln parties mises à jour.</numerusform>
        </translation>
    </message>
    <message>
        <source>No game was new.</source>
        <translation>Aucune nouvelle partie.</translation>
    </message>
    <message numerus="yes">
        <source>You already had %Ln game(s).</source>
        <translation>
            <numerusform>Vous aviez déjà %Ln partie.</numerusform>
            <numerusform>Vous aviez déjà %Ln parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your settings came too.</source>
        <translation>Vos réglages ont aussi été importés.</translation>
    </message>
    <message>
        <source>Your records from before are kept as {name}.</source>
        <translation>Vos données précédentes sont conservées sous le nom {name}.</translation>
    </message>
    <message>
        <source>Nothing was exported to {name}. {cause}</source>
        <translation>Rien n’a été exporté dans {name}. {cause}</translation>
    </message>
    <message>
        <source>Nothing was imported from {name}. {cause}</source>
        <translation>Rien n’a été importé depuis {name}. {cause}</translation>
    </message>
    <message>
        <source>Kapall could not write: {reason}.</source>
        <translation>Kapall n’a pas pu écrire&#xa0;: {reason}.</translation>
    </message>
</context>
<context>
    <name>Victory</name>
    <message>
        <source>You won!</source>
        <translation>Vous avez gagné&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) under par</source>
        <translation>
            <numerusform>%Ln coup sous le par</numerusform>
            <numerusform>%Ln coups sous le par</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat the solver, which sees every card.</source>
        <translation>Vous avez battu le solveur, qui voit toutes les cartes.</translation>
    </message>
    <message>
        <source>You matched par</source>
        <translation>Vous avez égalé le par</translation>
    </message>
    <message>
        <source>The solver sees every card, and found no shorter win.</source>
        <translation>Le solveur voit toutes les cartes, et n’a pas trouvé plus court.</translation>
    </message>
    <message>
        <source>Your first win</source>
        <translation>Votre première victoire</translation>
    </message>
    <message>
        <source>Win number {number}</source>
        <translation>Votre {number}e victoire</translation>
    </message>
    <message numerus="yes">
        <source>That is %Ln card(s) brought home.</source>
        <translation>
            <numerusform>Cela fait %Ln carte montée.</numerusform>
            <numerusform>Cela fait %Ln cartes montées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two new bests</source>
        <translation>Deux nouveaux records</translation>
    </message>
    <message>
        <source>Your fewest moves and your best time under these rules.</source>
        <translation>Votre minimum de coups et votre meilleur temps avec ces règles.</translation>
    </message>
    <message>
        <source>Your fewest moves yet</source>
        <translation>Votre victoire la plus courte</translation>
    </message>
    <message>
        <source>Your fastest win yet</source>
        <translation>Votre victoire la plus rapide</translation>
    </message>
    <message>
        <source>You beat the coach</source>
        <translation>Vous avez battu le coach</translation>
    </message>
    <message>
        <source>The coach loses this deal.</source>
        <translation>Le coach perd cette donne.</translation>
    </message>
    <message>
        <source>A hard deal, won</source>
        <translation>Donne difficile gagnée</translation>
    </message>
    <message>
        <source>A simulated player seldom wins this deal.</source>
        <translation>Un joueur simulé gagne rarement cette donne.</translation>
    </message>
    <message>
        <source>Your best in a while</source>
        <translation>Votre meilleure partie récente</translation>
    </message>
    <message numerus="yes">
        <source>Fewer moves than in your last %Ln unassisted win(s) under these rules.</source>
        <translation>
            <numerusform>Moins de coups que lors de votre dernière victoire non assistée avec ces règles (%Ln).</numerusform>
            <numerusform>Moins de coups que lors de vos %Ln dernières victoires non assistées avec ces règles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best on this deal</source>
        <translation>Votre record sur cette donne</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) fewer than before.</source>
        <translation>
            <numerusform>%Ln coup de moins qu’avant.</numerusform>
            <numerusform>%Ln coups de moins qu’avant.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your fastest on this deal</source>
        <translation>Meilleur temps sur cette donne</translation>
    </message>
    <message>
        <source>You beat your own time for it.</source>
        <translation>Vous avez battu votre propre temps.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) in a row</source>
        <translation>
            <numerusform>%Ln victoire d’affilée</numerusform>
            <numerusform>%Ln victoires d’affilée</numerusform>
        </translation>
    </message>
    <message>
        <source>A first record</source>
        <translation>Un premier record</translation>
    </message>
    <message>
        <source>Your score is {score}.</source>
        <translation>Votre score est de {score}.</translation>
    </message>
    <message>
        <source>Your score is {score}, and your balance {balance}.</source>
        <translation>Votre score est de {score}, et votre solde de {balance}.</translation>
    </message>
    <message>
        <source>A bronze medal</source>
        <translation>Une médaille de bronze</translation>
    </message>
    <message>
        <source>A silver medal</source>
        <translation>Une médaille d’argent</translation>
    </message>
    <message>
        <source>A gold medal</source>
        <translation>Une médaille d’or</translation>
    </message>
    <message numerus="yes">
        <source>%Ln daily deal(s) won in one month.</source>
        <translation>
            <numerusform>%Ln donne du jour gagnée en un mois.</numerusform>
            <numerusform>%Ln donnes du jour gagnées en un mois.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>%Ln jour d’affilée</numerusform>
            <numerusform>%Ln jours d’affilée</numerusform>
        </translation>
    </message>
    <message>
        <source>Today’s deal is done.</source>
        <translation>La donne du jour est gagnée.</translation>
    </message>
    <message>
        <source>Today’s deal is done</source>
        <translation>Donne du jour gagnée</translation>
    </message>
    <message>
        <source>It is marked in your calendar.</source>
        <translation>C’est noté dans votre calendrier.</translation>
    </message>
    <message>
        <source>The deal of {day}</source>
        <translation>La donne du {day}</translation>
    </message>
    <message numerus="yes">
        <source>You beat your best under these rules by %Ln move(s).</source>
        <translation>
            <numerusform>Vous avez battu de %Ln coup votre record avec ces règles.</numerusform>
            <numerusform>Vous avez battu de %Ln coups votre record avec ces règles.</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat your best under these rules by {time}.</source>
        <translation>Vous avez battu de {time} votre record avec ces règles.</translation>
    </message>
    <message>
        <source>You beat your best under these rules by less than a second.</source>
        <translation>Vous avez battu de moins d’une seconde votre record avec ces règles.</translation>
    </message>
    <message numerus="yes">
        <source>That makes %Ln win(s) in all.</source>
        <translation>
            <numerusform>Cela fait %Ln victoire en tout.</numerusform>
            <numerusform>Cela fait %Ln victoires en tout.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now you have a best to beat under these rules.</source>
        <translation>Voilà un record à battre avec ces règles.</translation>
    </message>
    <message>
        <source>A game from a position is not in your statistics.</source>
        <translation>Une partie jouée depuis une position ne compte pas dans vos statistiques.</translation>
    </message>
    <message>
        <source>A game opened with moves already made sets no record.</source>
        <translation>Une partie ouverte avec des coups déjà joués n’établit aucun record.</translation>
    </message>
    <message>
        <source>An assisted game sets no record.</source>
        <translation>Une partie assistée n’établit aucun record.</translation>
    </message>
    <message>
        <source>Par {par}</source>
        <translation>Par {par}</translation>
    </message>
    <message numerus="yes">
        <source>Par is {par}, and you beat it by %Ln move(s)!</source>
        <translation>
            <numerusform>Le par est de {par}, et vous l’avez battu de %Ln coup&#xa0;!</numerusform>
            <numerusform>Le par est de {par}, et vous l’avez battu de %Ln coups&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>Par is {par}, and you matched it!</source>
        <translation>Le par est de {par}, et vous l’avez égalé&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>Par is {par}, and you were %Ln move(s) over it.</source>
        <translation>
            <numerusform>Le par est de {par}, et il vous a fallu %Ln coup de plus.</numerusform>
            <numerusform>Le par est de {par}, et il vous a fallu %Ln coups de plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Cette partie</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Votre record</translation>
    </message>
    <message>
        <source>Previous best</source>
        <translation>Ancien record</translation>
    </message>
    <message>
        <source>On this deal</source>
        <translation>Sur cette donne</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
</context>
</TS>
