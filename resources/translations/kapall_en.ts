<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en">
<context>
    <name>Advice</name>
    <message numerus="yes">
        <source>Took back %Ln move(s).</source>
        <translation>
            <numerusform>Took back %Ln move.</numerusform>
            <numerusform>Took back %Ln moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Calendar</name>
    <message numerus="yes">
        <source>%Ln more day(s) for bronze.</source>
        <translation>
            <numerusform>%Ln more day for bronze.</numerusform>
            <numerusform>%Ln more days for bronze.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more day(s) for silver.</source>
        <translation>
            <numerusform>%Ln more day for silver.</numerusform>
            <numerusform>%Ln more days for silver.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more day(s) for gold.</source>
        <translation>
            <numerusform>%Ln more day for gold.</numerusform>
            <numerusform>%Ln more days for gold.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message numerus="yes">
        <source>I finished a Kapall game that came with %Ln move(s) made. {facts}</source>
        <translation>
            <numerusform>I finished a Kapall game that came with %Ln move made. {facts}</numerusform>
            <numerusform>I finished a Kapall game that came with %Ln moves made. {facts}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Habit</name>
    <message numerus="yes">
        <source>It costs you about %n win(s) in 100 games.</source>
        <translation>
            <numerusform>It costs you about %n win in 100 games.</numerusform>
            <numerusform>It costs you about %n wins in 100 games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You did it %n time(s) in your latest {games} games.</source>
        <translation>
            <numerusform>You did it %n time in your latest {games} games.</numerusform>
            <numerusform>You did it %n times in your latest {games} games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Harm</name>
    <message numerus="yes">
        <source>It changed which stock cards come up, with %n of them unseen.</source>
        <translation>
            <numerusform>It changed which stock cards come up, with %n of them unseen.</numerusform>
            <numerusform>It changed which stock cards come up, with %n of them unseen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message numerus="yes">
        <source>%n game(s) could not be judged</source>
        <translation>
            <numerusform>%n game could not be judged</numerusform>
            <numerusform>%n games could not be judged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) to go.</source>
        <translation>
            <numerusform>%n game to go.</numerusform>
            <numerusform>%n games to go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish %n more game(s) under these rules, and Kapall will name it.</source>
        <translation>
            <numerusform>Finish %n more game under these rules, and Kapall will name it.</numerusform>
            <numerusform>Finish %n more games under these rules, and Kapall will name it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to play right</source>
        <translation>
            <numerusform>%n mistake to play right</numerusform>
            <numerusform>%n mistakes to play right</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Loss</name>
    <message numerus="yes">
        <source>You turned up all but %Ln card(s).</source>
        <translation>
            <numerusform>You turned up all but %Ln card.</numerusform>
            <numerusform>You turned up all but %Ln cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got %Ln card(s) onto the foundations.</source>
        <translation>
            <numerusform>You got %Ln card onto the foundations.</numerusform>
            <numerusform>You got %Ln cards onto the foundations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You turned up %Ln face-down card(s).</source>
        <translation>
            <numerusform>You turned up %Ln face-down card.</numerusform>
            <numerusform>You turned up %Ln face-down cards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message numerus="yes">
        <source>Another file had taken the place of your saved games. Kapall has joined in %Ln game(s) from its backup, so you have the games of both.</source>
        <translation>
            <numerusform>Another file had taken the place of your saved games. Kapall has joined in %Ln game from its backup, so you have the games of both.</numerusform>
            <numerusform>Another file had taken the place of your saved games. Kapall has joined in %Ln games from its backup, so you have the games of both.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could be read from it.</source>
        <translation>
            <numerusform>%Ln game could be read from it.</numerusform>
            <numerusform>%Ln games could be read from it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) came back from the backup of {day}.</source>
        <translation>
            <numerusform>%Ln game came back from the backup of {day}.</numerusform>
            <numerusform>%Ln games came back from the backup of {day}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Plan</name>
    <message numerus="yes">
        <source>and %n more step(s)</source>
        <translation>
            <numerusform>and %n more step</numerusform>
            <numerusform>and %n more steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more step(s) follow.</source>
        <translation>
            <numerusform>%n more step follows.</numerusform>
            <numerusform>%n more steps follow.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw %n time(s) for {card:the}.</source>
        <translation>
            <numerusform>Draw %n time for {card:the}.</numerusform>
            <numerusform>Draw %n times for {card:the}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>draw %n time(s)</source>
        <translation>
            <numerusform>draw %n time</numerusform>
            <numerusform>draw %n times</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Quiz</name>
    <message numerus="yes">
        <source>Drawing past {card:the} would have cost %n more move(s).</source>
        <translation>
            <numerusform>Drawing past {card:the} would have cost %n more move.</numerusform>
            <numerusform>Drawing past {card:the} would have cost %n more moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That way takes %n more move(s).</source>
        <translation>
            <numerusform>That way takes %n more move.</numerusform>
            <numerusform>That way takes %n more moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message numerus="yes">
        <source>The plan sends %n more card(s) up, and ends there.</source>
        <translation>
            <numerusform>The plan sends %n more card up, and ends there.</numerusform>
            <numerusform>The plan sends %n more cards up, and ends there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No single move frees a card, and %n card(s) of the stock are unseen.</source>
        <translation>
            <numerusform>No single move frees a card, and %n card of the stock is unseen.</numerusform>
            <numerusform>No single move frees a card, and %n cards of the stock are unseen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look before you play: %n card(s) of the stock are unseen.</source>
        <translation>
            <numerusform>Look before you play: %n card of the stock is unseen.</numerusform>
            <numerusform>Look before you play: %n cards of the stock are unseen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>Detours cost %Ln move(s).</source>
        <translation>
            <numerusform>Detours cost %Ln move.</numerusform>
            <numerusform>Detours cost %Ln moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Undoing cost %Ln move(s).</source>
        <translation>
            <numerusform>Undoing cost %Ln move.</numerusform>
            <numerusform>Undoing cost %Ln moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A detour: it cost %Ln move(s).</source>
        <translation>
            <numerusform>A detour: it cost %Ln move.</numerusform>
            <numerusform>A detour: it cost %Ln moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Just before this, undoing cost %Ln move(s).</source>
        <translation>
            <numerusform>Just before this, undoing cost %Ln move.</numerusform>
            <numerusform>Just before this, undoing cost %Ln moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This way reaches the position after move {move} in %Ln move(s) instead of {played}.</source>
        <translation>
            <numerusform>This way reaches the position after move {move} in %Ln move instead of {played}.</numerusform>
            <numerusform>This way reaches the position after move {move} in %Ln moves instead of {played}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These steps, and then the game’s own, reach the position after move {move} in %Ln move(s) instead of {played}.</source>
        <translation>
            <numerusform>These steps, and then the game’s own, reach the position after move {move} in %Ln move instead of {played}.</numerusform>
            <numerusform>These steps, and then the game’s own, reach the position after move {move} in %Ln moves instead of {played}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>+%Ln move(s)</source>
        <translation>
            <numerusform>+%Ln move</numerusform>
            <numerusform>+%Ln moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message numerus="yes">
        <source>Draw {draw}, %n pass(es)</source>
        <translation>
            <numerusform>Draw {draw}, %n pass</numerusform>
            <numerusform>Draw {draw}, %n passes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message numerus="yes">
        <source>%n card(s) face down</source>
        <translation>
            <numerusform>%n card face down</numerusform>
            <numerusform>%n cards face down</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message numerus="yes">
        <source>The deals of your latest %n game(s).</source>
        <translation>
            <numerusform>The deals of your latest %n game.</numerusform>
            <numerusform>The deals of your latest %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The solver could not settle %n of them.</source>
        <translation>
            <numerusform>The solver could not settle %n of them.</numerusform>
            <numerusform>The solver could not settle %n of them.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stock</name>
    <message numerus="yes">
        <source>Not yet drawn: %n card(s).</source>
        <translation>
            <numerusform>Not yet drawn: %n card.</numerusform>
            <numerusform>Not yet drawn: %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unseen card(s)</source>
        <translation>
            <numerusform>%n unseen card</numerusform>
            <numerusform>%n unseen cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Transfer</name>
    <message numerus="yes">
        <source>Exported %Ln game(s) to {name}. On the other computer, choose Import records.</source>
        <translation>
            <numerusform>Exported %Ln game to {name}. On the other computer, choose Import records.</numerusform>
            <numerusform>Exported %Ln games to {name}. On the other computer, choose Import records.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s).</source>
        <translation>
            <numerusform>Added %Ln game.</numerusform>
            <numerusform>Added %Ln games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Brought %Ln game(s) up to date.</source>
        <translation>
            <numerusform>Brought %Ln game up to date.</numerusform>
            <numerusform>Brought %Ln games up to date.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You already had %Ln game(s).</source>
        <translation>
            <numerusform>You already had %Ln game.</numerusform>
            <numerusform>You already had %Ln games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Victory</name>
    <message numerus="yes">
        <source>Par is {par}, and you beat it by %Ln move(s)!</source>
        <translation>
            <numerusform>Par is {par}, and you beat it by %Ln move!</numerusform>
            <numerusform>Par is {par}, and you beat it by %Ln moves!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Par is {par}, and you were %Ln move(s) over it.</source>
        <translation>
            <numerusform>Par is {par}, and you were %Ln move over it.</numerusform>
            <numerusform>Par is {par}, and you were %Ln moves over it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) under par</source>
        <translation>
            <numerusform>%Ln move under par</numerusform>
            <numerusform>%Ln moves under par</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %Ln card(s) brought home.</source>
        <translation>
            <numerusform>That is %Ln card brought home.</numerusform>
            <numerusform>That is %Ln cards brought home.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fewer moves than in your last %Ln unassisted win(s) under these rules.</source>
        <translation>
            <numerusform>Fewer moves than in your last %Ln unassisted win under these rules.</numerusform>
            <numerusform>Fewer moves than in your last %Ln unassisted wins under these rules.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) fewer than before.</source>
        <translation>
            <numerusform>%Ln move fewer than before.</numerusform>
            <numerusform>%Ln moves fewer than before.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) in a row</source>
        <translation>
            <numerusform>%Ln win in a row</numerusform>
            <numerusform>%Ln wins in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln daily deal(s) won in one month.</source>
        <translation>
            <numerusform>%Ln daily deal won in one month.</numerusform>
            <numerusform>%Ln daily deals won in one month.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>%Ln day in a row</numerusform>
            <numerusform>%Ln days in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You beat your best under these rules by %Ln move(s).</source>
        <translation>
            <numerusform>You beat your best under these rules by %Ln move.</numerusform>
            <numerusform>You beat your best under these rules by %Ln moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %Ln win(s) in all.</source>
        <translation>
            <numerusform>That makes %Ln win in all.</numerusform>
            <numerusform>That makes %Ln wins in all.</numerusform>
        </translation>
    </message>
</context>
</TS>
