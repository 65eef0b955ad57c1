# The tests that also run under ThreadSanitizer. Add the test of any code that starts a thread.
set(threaded ScoreServiceTest SoundPlayerTest TeacherTest)

add_library(qt_handovers OBJECT EXCLUDE_FROM_ALL QtHandovers.cpp)
target_link_libraries(qt_handovers PUBLIC Qt6::Core)

if(NOT DOTCADE_THREAD_SANITIZER)
    return()
endif()

target_link_options(qt_handovers INTERFACE
    LINKER:--wrap=_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv
    LINKER:--wrap=_ZN7QThread5startENS_8PriorityE
    LINKER:--wrap=_ZN7QThread4waitE14QDeadlineTimer)

add_custom_target(threaded_tests)
foreach(name IN LISTS threaded)
    target_link_libraries(${name} PRIVATE qt_handovers)
    add_dependencies(threaded_tests ${name})
    add_test(NAME Threaded${name} COMMAND ${name})
    set_tests_properties(Threaded${name} PROPERTIES
        LABELS threaded ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;QT_NO_GLIB=1")
endforeach()
