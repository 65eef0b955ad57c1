<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Awards</name>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln star</numerusform>
            <numerusform>%Ln stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DesignEntry</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Imported</name>
    <message numerus="yes">
        <source>Added %Ln round(s).</source>
        <translation>
            <numerusform>Added %Ln round.</numerusform>
            <numerusform>Added %Ln rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln player(s).</source>
        <translation>
            <numerusform>Added %Ln player.</numerusform>
            <numerusform>Added %Ln players.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Updated %Ln continued round(s).</source>
        <translation>
            <numerusform>Updated %Ln continued round.</numerusform>
            <numerusform>Updated %Ln continued rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln round(s) to continue.</source>
        <translation>
            <numerusform>Added %Ln round to continue.</numerusform>
            <numerusform>Added %Ln rounds to continue.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln challenge attempt(s).</source>
        <translation>
            <numerusform>Added %Ln challenge attempt.</numerusform>
            <numerusform>Added %Ln challenge attempts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s) came in unranked, since the same round is already ranked here.</source>
        <translation>
            <numerusform>%Ln round came in unranked, since the same round is already ranked here.</numerusform>
            <numerusform>%Ln rounds came in unranked, since the same rounds are already ranked here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln puzzle(s).</source>
        <translation>
            <numerusform>Added %Ln puzzle.</numerusform>
            <numerusform>Added %Ln puzzles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln beaten rival(s).</source>
        <translation>
            <numerusform>Added %Ln beaten rival.</numerusform>
            <numerusform>Added %Ln beaten rivals.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LevelTile</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayerEntry</name>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln round</numerusform>
            <numerusform>%Ln rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %1 and their %Ln round(s)? This cannot be undone.</source>
        <translation>
            <numerusform>Remove %1 and their %Ln round? This cannot be undone.</numerusform>
            <numerusform>Remove %1 and their %Ln rounds? This cannot be undone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Their %Ln puzzle(s) will be deleted too.</source>
        <translation>
            <numerusform>Their %Ln puzzle will be deleted too.</numerusform>
            <numerusform>Their %Ln puzzles will be deleted too.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Repair</name>
    <message numerus="yes">
        <source>%Ln round(s) came back from the backup of %1.</source>
        <translation>
            <numerusform>%Ln round came back from the backup of %1.</numerusform>
            <numerusform>%Ln rounds came back from the backup of %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s) came back from the damaged file.</source>
        <translation>
            <numerusform>%Ln round came back from the damaged file.</numerusform>
            <numerusform>%Ln rounds came back from the damaged file.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultDetails</name>
    <message numerus="yes">
        <source>Last %n round(s)</source>
        <translation>
            <numerusform>Last %n round</numerusform>
            <numerusform>Last %n rounds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreChart</name>
    <message numerus="yes">
        <source>%Ln personal best(s).</source>
        <translation>
            <numerusform>%Ln personal best.</numerusform>
            <numerusform>%Ln personal bests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln round</numerusform>
            <numerusform>%Ln rounds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StreakDots</name>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Streak: %n day</numerusform>
            <numerusform>Streak: %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dotcade::CalendarPage</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dotcade::ChallengePage</name>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Streak: %n day</numerusform>
            <numerusform>Streak: %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solved, with %n star(s).</source>
        <translation>
            <numerusform>Solved, with %n star.</numerusform>
            <numerusform>Solved, with %n stars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dotcade::LevelsPage</name>
    <message numerus="yes">
        <source>Solve %n more in %1 to open it.</source>
        <translation>
            <numerusform>Solve %n more in %1 to open it.</numerusform>
            <numerusform>Solve %n more in %1 to open it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dotcade::TablePage</name>
    <message numerus="yes">
        <source>%Ln round(s) in %1</source>
        <translation>
            <numerusform>%Ln round in %1</numerusform>
            <numerusform>%Ln rounds in %1</numerusform>
        </translation>
    </message>
</context>
</TS>
