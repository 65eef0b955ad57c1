add_library(kit_core STATIC
    core/Bits.cpp core/Bits.h
    core/Bot.cpp core/Bot.h
    core/Command.h
    core/Cue.cpp core/Cue.h
    core/EventQueue.h
    core/Playback.h
    core/Random.h
    core/Replay.cpp core/Replay.h
    core/RoundRecord.cpp core/RoundRecord.h
    core/Rules.cpp core/Rules.h
    core/Statistics.cpp core/Statistics.h
)
target_include_directories(kit_core PUBLIC .)

qt_add_library(kit_host STATIC
    host/Announcer.cpp host/Announcer.h
    host/Background.h
    host/ChartModel.cpp host/ChartModel.h
    host/FieldInput.cpp host/FieldInput.h
    host/FigureList.h
    host/GameClock.cpp host/GameClock.h
    host/GameInfo.h
    host/GameModel.cpp host/GameModel.h
    host/GamePlugin.h
    host/Input.h
    host/KeyPlaces.cpp host/KeyPlaces.h
    host/Preferences.h
    host/ReplayMoment.cpp host/ReplayMoment.h
    host/Round.cpp host/Round.h
    host/RowList.cpp host/RowList.h
)
target_link_libraries(kit_host PUBLIC kit_core Qt6::Concurrent PRIVATE Qt6::GuiPrivate)
add_qml_module(kit_host URI Dotcade.Kit DEPENDENCIES QtQuick)
