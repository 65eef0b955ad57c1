<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>dotcade::falling::FallingModel</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dotcade::falling::WaveWords</name>
    <message numerus="yes">
        <source>Spikes took %n of your lives. Leave them alone: they fall away for free.</source>
        <translation>
            <numerusform>Spikes took %n of your lives. Leave them alone: they fall away for free.</numerusform>
            <numerusform>Spikes took %n of your lives. Leave them alone: they fall away for free.</numerusform>
        </translation>
    </message>
</context>
</TS>
