add_test_program(ui_tests test_driver)
add_dependencies(ui_tests dotcade)

# The longest tests start first.
set_tests_properties(LayoutTest PROPERTIES COST 1000 LABELS plain)
set_tests_properties(EveryScreenTest PROPERTIES COST 700)
