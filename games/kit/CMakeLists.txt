add_library(kit_core STATIC
    core/Bits.cpp core/Bits.h
    core/Bot.cpp core/Bot.h
    core/Command.h
    core/Cue.cpp core/Cue.h
    core/EventQueue.h
    core/Job.h
    core/Random.h
    core/Replay.cpp core/Replay.h
    core/RoundRecord.cpp core/RoundRecord.h
    core/Rules.cpp core/Rules.h
    core/Statistics.cpp core/Statistics.h
)
target_include_directories(kit_core PUBLIC .)

qt_add_library(kit_qt STATIC
    qt/host/Announcer.cpp qt/host/Announcer.h
    qt/host/Background.cpp qt/host/Background.h
    qt/host/ChartModel.cpp qt/host/ChartModel.h
    qt/host/FieldInput.cpp qt/host/FieldInput.h
    qt/host/FigureList.h
    qt/host/FrameCopied.h
    qt/host/GameClock.cpp qt/host/GameClock.h
    qt/host/GameInfo.h
    qt/host/GameModel.cpp qt/host/GameModel.h
    qt/host/GamePlugin.cpp qt/host/GamePlugin.h
    qt/host/Input.h
    qt/host/KeyPlaces.cpp qt/host/KeyPlaces.h
    qt/host/Preferences.h
    qt/host/ReplayMoment.cpp qt/host/ReplayMoment.h
    qt/host/Round.cpp qt/host/Round.h
    qt/host/RowList.cpp qt/host/RowList.h
    qt/host/ToolModel.h
)
# Games include what the host offers them as host/….
target_include_directories(kit_qt PUBLIC qt)
target_link_libraries(kit_qt PUBLIC kit_core)
add_qml_module(kit_qt URI Dotcade.Kit DEPENDENCIES QtQuick)
