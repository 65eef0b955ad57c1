add_test_program(ui_tests test_driver Qt6::GuiPrivate)
add_dependencies(ui_tests dotcade)

foreach(factor 1.25 1.75)
    add_suite_run(DiscTestAtScale${factor} ui_tests DiscTest LABELS plain ENVIRONMENT QT_SCALE_FACTOR=${factor})
endforeach()

# The longest tests start first.
set_tests_properties(LayoutTest PROPERTIES COST 1000 LABELS plain)
set_tests_properties(EveryScreenTest EveryScreenTestOnOneThread PROPERTIES COST 700)
