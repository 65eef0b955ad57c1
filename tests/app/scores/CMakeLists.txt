add_qt_test(ScoreStoreTest.cpp app)
add_qt_test(StoreFileTest.cpp app)
