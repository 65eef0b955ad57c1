add_game(Connect board puzzles review)
qt_add_resources(connect connect_levels PREFIX /connect BASE puzzles FILES puzzles/levels.txt)

# The coach's weights become a list of numbers for Network.cpp to include.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS trainer/weights.bin)
set(weight_list ${CMAKE_CURRENT_BINARY_DIR}/coach_weights.inc)
if(${CMAKE_CURRENT_SOURCE_DIR}/trainer/weights.bin IS_NEWER_THAN ${weight_list})
    file(READ trainer/weights.bin weights HEX)
    string(REGEX REPLACE "(..)(..)" "0x\\2\\1," weights "${weights}")
    file(WRITE ${weight_list} "${weights}\n")
endif()
target_include_directories(connect_rules PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

if(NOT MSVC)
    # Unoptimized, the search would slow every test that meets it. GCC's -O3 makes it three times slower than -O2.
    file(GLOB search rules/coach/*.cpp rules/puzzle/*.cpp)
    set_source_files_properties(${search} PROPERTIES COMPILE_OPTIONS -O2)
    if(DOTCADE_TESTS)
        add_subdirectory(designer)
        add_subdirectory(trainer)
    endif()
endif()
