add_library(qt_handovers OBJECT EXCLUDE_FROM_ALL QtHandovers.cpp)
target_link_libraries(qt_handovers PUBLIC Qt6::Core)

if(NOT DOTCADE_THREAD_SANITIZER)
    return()
endif()

set(invoke _ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeE)
target_link_options(qt_handovers INTERFACE
    LINKER:--wrap=${invoke}$<IF:$<VERSION_LESS:${Qt6_VERSION},6.7>,Pv,xPKPKvPKPKcPKPKNS2_18QMetaTypeInterfaceE>
    LINKER:--wrap=_ZN11QThreadPool5startEP9QRunnablei
    LINKER:--wrap=_ZN11QThreadPool11waitForDoneEi)

# These tests also run under ThreadSanitizer. Add the test of any code that hands work to the platform.
set(threaded ../app/scores/ScoreServiceTest.cpp ../app/LaneTest.cpp ../app/SettingsTest.cpp ../kit/BackgroundTest.cpp
    ../games/connect/TeacherTest.cpp)

add_executable(threaded_tests ${threaded})
use_qt(threaded_tests)
target_link_libraries(threaded_tests PRIVATE test_main qt_handovers app_scores app_settings connect)
foreach(source IN LISTS threaded)
    cmake_path(GET source STEM suite)
    add_suite_run(Threaded${suite} threaded_tests ${suite} LABELS threaded ENVIRONMENT QT_NO_GLIB=1)
endforeach()
