add_qt_test(MixerTest.cpp audio)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_qt_test(SoundPlayerTest.cpp audio)
endif()
