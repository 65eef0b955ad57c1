find_package(Qt6 REQUIRED COMPONENTS Test QuickTest)
find_package(rapidcheck REQUIRED)

add_subdirectory(support)

option(DOTCADE_SCREEN_TESTS "Build the tests that drive the whole window" ON)

# The sanitizers build only these.
add_custom_target(test_programs)

# add_suite_run(<name> <command>... [LABELS <label>...] [ENVIRONMENT <variable>...])
#
# Adds a CTest test that needs no display. The label `plain` keeps it from the sanitizers: it is for a test that runs
# none of our C++, or only repeats at other sizes what others run there.
function(add_suite_run name)
    cmake_parse_arguments(run "" "" "LABELS;ENVIRONMENT" ${ARGN})
    add_test(NAME ${name} COMMAND ${run_UNPARSED_ARGUMENTS})
    set_tests_properties(${name} PROPERTIES
        LABELS "${run_LABELS}" ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;${run_ENVIRONMENT}")
endfunction()

# add_test_program(<program> <library>...)
#
# Builds one program for every *Test.cpp in and below the calling folder, which is much quicker to build than one
# for each. Each file holds the class that it is named after, and CTest runs it in a process of its own.
# A test that drives the window runs a second time with all work on one thread, as it must be in a browser.
function(add_test_program program)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *Test.cpp)
    if(NOT LINUX)
        list(FILTER sources EXCLUDE REGEX "/(RoundLife|Speaker|SavingProcess)Test.cpp$")
    endif()
    add_executable(${program} ${sources})
    use_qt(${program})
    target_link_libraries(${program} PRIVATE test_main rapidcheck ${ARGN})
    add_dependencies(test_programs ${program})
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        file(STRINGS ${source} uses_window REGEX "Driver [a-z]")
        if(NOT uses_window)
            add_suite_run(${suite} ${program} ${suite})
            continue()
        endif()
        add_suite_run(${suite} ${program} ${suite} LABELS screen)
        # LayoutTest only repeats EveryScreenTest's visits at other sizes.
        if(NOT suite STREQUAL LayoutTest)
            add_suite_run(${suite}OnOneThread ${program} ${suite} LABELS plain ENVIRONMENT DOTCADE_ONE_THREAD=1)
        endif()
        if(NOT DOTCADE_SCREEN_TESTS)
            set_source_files_properties(${source} PROPERTIES HEADER_FILE_ONLY ON SKIP_AUTOMOC ON)
        endif()
    endforeach()
endfunction()

# repeat_at_scale_factors(<program> <suite> <function>...)
function(repeat_at_scale_factors program suite)
    foreach(factor 1.5 2)
        add_suite_run(${suite}AtScale${factor} ${program} ${suite} ${ARGN}
            LABELS plain ENVIRONMENT QT_SCALE_FACTOR=${factor})
    endforeach()
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt games/*/CMakeLists.txt)
list(FILTER suites EXCLUDE REGEX "/support/CMakeLists.txt$")
foreach(suite IN LISTS suites)
    cmake_path(GET suite PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
