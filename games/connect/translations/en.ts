<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Levels</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzleAdvice</name>
    <message numerus="yes">
        <source>There is no way on from here. Undo %n move(s).</source>
        <translation>
            <numerusform>There is no way on from here. Undo %n move.</numerusform>
            <numerusform>There is no way on from here. Undo %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After this, it takes %n more move(s)</source>
        <translation>
            <numerusform>After this, it takes %n more move</numerusform>
            <numerusform>After this, it takes %n more moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>The coach played %Ln move(s) from the same start.</source>
        <translation>
            <numerusform>The coach played %Ln move from the same start.</numerusform>
            <numerusform>The coach played %Ln moves from the same start.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewWording</name>
    <message numerus="yes">
        <source>This is the last move. Can you score %n point(s)?</source>
        <translation>
            <numerusform>This is the last move. Can you score %n point?</numerusform>
            <numerusform>This is the last move. Can you score %n points?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Can you bring %n %1 together?</source>
        <translation>
            <numerusform>Can you bring %n %1 together?</numerusform>
            <numerusform>Can you bring %n %1 together?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This loop clears all %1 %2, for %n point(s).</source>
        <translation>
            <numerusform>This loop clears all %1 %2, for %n point.</numerusform>
            <numerusform>This loop clears all %1 %2, for %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clearing these %1 %2 scores %n point(s).</source>
        <translation>
            <numerusform>Clearing these %1 %2 scores %n point.</numerusform>
            <numerusform>Clearing these %1 %2 scores %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It cleared %1 %2, for %n point(s).</source>
        <translation>
            <numerusform>It cleared %1 %2, for %n point.</numerusform>
            <numerusform>It cleared %1 %2, for %n points.</numerusform>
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
    <name>dotcade::connect::BoardModel</name>
    <message numerus="yes">
        <source>%n linked</source>
        <translation>
            <numerusform>%n linked</numerusform>
            <numerusform>%n linked</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dotcade::connect::ConnectModel</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dotcade::connect::Judge</name>
    <message numerus="yes">
        <source>%n move(s) so far, not proved</source>
        <translation>
            <numerusform>%n move so far, not proved</numerusform>
            <numerusform>%n moves so far, not proved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln shortest solution(s).</source>
        <translation>
            <numerusform>%Ln shortest solution.</numerusform>
            <numerusform>%Ln shortest solutions.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dotcade::connect::PuzzleModel</name>
    <message numerus="yes">
        <source>%n dot(s) cleared</source>
        <translation>
            <numerusform>%n dot cleared</numerusform>
            <numerusform>%n dots cleared</numerusform>
        </translation>
    </message>
</context>
</TS>
