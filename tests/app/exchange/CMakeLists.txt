find_package(rapidcheck REQUIRED)

add_qt_test(ShareCodeTest.cpp dotcade_modules rapidcheck)
add_qt_test(BackupTest.cpp app rapidcheck)
add_qt_test(ExchangeJourneyTest.cpp test_driver)
add_dependencies(BackupTest dotcade)
add_dependencies(ExchangeJourneyTest dotcade)
