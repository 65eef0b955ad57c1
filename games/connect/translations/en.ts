<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>The coach played %Ln move(s) from the same seed.</source>
        <translation>
            <numerusform>The coach played %Ln move from the same seed.</numerusform>
            <numerusform>The coach played %Ln moves from the same seed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>Last move: nothing beats these %n point(s)</source>
        <translation>
            <numerusform>Last move: nothing beats this %n point</numerusform>
            <numerusform>Last move: nothing beats these %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clears all %n %1 and leaves a loop of %2</source>
        <translation>
            <numerusform>Clears all %n %1 and leaves a loop of %2</numerusform>
            <numerusform>Clears all %n %1 and leaves a loop of %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A loop that clears all %n %1</source>
        <translation>
            <numerusform>A loop that clears all %n %1</numerusform>
            <numerusform>A loop that clears all %n %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Brings %n %1 together</source>
        <translation>
            <numerusform>Brings %n %1 together</numerusform>
            <numerusform>Brings %n %1 together</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dotcade::connect::ConnectModel</name>
    <message numerus="yes">
        <source>%n linked</source>
        <translation>
            <numerusform>%n linked</numerusform>
            <numerusform>%n linked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
</TS>
