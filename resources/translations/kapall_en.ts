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
    <message numerus="yes">
        <source>%n useful move(s), best first.</source>
        <translation>
            <numerusform>%n useful move.</numerusform>
            <numerusform>%n useful moves, best first.</numerusform>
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
    <name>Victory</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
</TS>
