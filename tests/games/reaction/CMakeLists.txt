add_qt_test(ReactionRulesTest.cpp reaction_rules)
add_qt_test(ReactionTimingTest.cpp reaction)
add_qt_test(ReactionModelTest.cpp reaction)
add_qt_test(ReactionJourneyTest.cpp test_driver)
