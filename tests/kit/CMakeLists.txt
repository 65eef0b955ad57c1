find_package(rapidcheck REQUIRED)

add_qt_test(RandomTest.cpp rapidcheck)
add_qt_test(RoundRecordTest.cpp rapidcheck)
add_qt_test(RulesTest.cpp rapidcheck)
add_qt_test(StatisticsTest.cpp)
add_qt_test(RoundTest.cpp)
add_qt_test(FieldInputTest.cpp)
