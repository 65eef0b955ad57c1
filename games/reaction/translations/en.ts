<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>dotcade::reaction::ReactionModel</name>
    <message numerus="yes">
        <source>Under %n second(s) left</source>
        <translation>
            <numerusform>Under %n second left</numerusform>
            <numerusform>Under %n seconds left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dotcade::reaction::RoundReport</name>
    <message numerus="yes">
        <source>%Ln trial(s)</source>
        <translation>
            <numerusform>%Ln trial</numerusform>
            <numerusform>%Ln trials</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dotcade::reaction::UsualRange</name>
    <message numerus="yes">
        <source>That is the middle half of %Ln earlier times.</source>
        <translation>
            <numerusform>That is the middle half of %Ln earlier time.</numerusform>
            <numerusform>That is the middle half of %Ln earlier times.</numerusform>
        </translation>
    </message>
</context>
</TS>
