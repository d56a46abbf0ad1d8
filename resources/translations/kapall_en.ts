<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en">
<context>
    <name>Advice</name>
    <message numerus="yes">
        <source>Took back %n move(s).</source>
        <translation>
            <numerusform>Took back %n move.</numerusform>
            <numerusform>Took back %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message numerus="yes">
        <source>%n game(s) could be read from it.</source>
        <translation>
            <numerusform>%n game could be read from it.</numerusform>
            <numerusform>%n games could be read from it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) came back from the backup of {day}.</source>
        <translation>
            <numerusform>%n game came back from the backup of {day}.</numerusform>
            <numerusform>%n games came back from the backup of {day}.</numerusform>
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
        <source>Working it out: {done} of your latest %n game(s).</source>
        <translation>
            <numerusform>Working it out: {done} of your latest %n game.</numerusform>
            <numerusform>Working it out: {done} of your latest %n games.</numerusform>
        </translation>
    </message>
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
    <name>Victory</name>
    <message numerus="yes">
        <source>Par is {par}, and you beat it by %n move(s)!</source>
        <translation>
            <numerusform>Par is {par}, and you beat it by %n move!</numerusform>
            <numerusform>Par is {par}, and you beat it by %n moves!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Par is {par}, and you were %n move(s) over it.</source>
        <translation>
            <numerusform>Par is {par}, and you were %n move over it.</numerusform>
            <numerusform>Par is {par}, and you were %n moves over it.</numerusform>
        </translation>
    </message>
</context>
</TS>
