add_qt_test(FallingRulesTest.cpp falling_rules)
add_qt_test(FallingModelTest.cpp falling)
add_qt_test(FallingJourneyTest.cpp test_driver)
