# The example game as each release had it. It must build and pass the contract suite, and is never edited.
# The copy in 4e10203 has the same checksums as this one, so one build proves both.
set(QT_QML_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/modules)
set(game_prefix frozen_)
set(module_list frozen_games)
add_library(frozen_games INTERFACE)
add_subdirectory(3c5ddf0/odd)

add_executable(compat_tests $<TARGET_OBJECTS:contract_tests>)
target_link_libraries(compat_tests PRIVATE test_main test_driver frozen_games)
foreach(suite RulesContractTest ViewContractTest)
    add_suite_run(Frozen${suite} compat_tests ${suite} LABELS plain ENVIRONMENT DOTCADE_ONLY_GAME=odd)
endforeach()

add_suite_run(FrozenFilesTest ${CMAKE_COMMAND} -E chdir ${CMAKE_CURRENT_SOURCE_DIR} sha256sum --check frozen.sha256
    LABELS plain)
