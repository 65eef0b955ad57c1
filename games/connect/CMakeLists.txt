add_game(Connect board editor puzzles review)
qt_add_resources(connect connect_levels PREFIX /connect BASE puzzles FILES puzzles/levels.txt)

include(trainer/Weights.cmake)
add_coach_weights(connect_rules)

if(NOT MSVC)
    # Unoptimized, the search would slow every test that meets it. GCC's -O3 makes it three times slower than -O2.
    target_compile_options(connect_rules PRIVATE -O2)
    # With -fPIC, GCC otherwise inlines no function that another library could replace.
    target_compile_options(connect_rules PRIVATE -fno-semantic-interposition)
    if(DOTCADE_TESTS)
        add_subdirectory(designer)
        add_subdirectory(trainer)
    endif()
endif()
