#pragma once

#include <QGuiApplication>
#include <QTest>

#include <map>

namespace dotcade::testing {

/// The test classes of this program by name. Main.cpp runs the one that its first argument names.
inline std::map<QString, int (*)(int, char**)>& suites()
{
    static std::map<QString, int (*)(int, char**)> all;
    return all;
}

template <typename Suite, typename Application>
bool addSuite(const char* name)
{
    suites()[name] = [](int argc, char** argv) {
        const Application application(argc, argv);
        QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
        Suite suite;
        return QTest::qExec(&suite, argc, argv);
    };
    return true;
}

} // namespace dotcade::testing

/// These stand in place of QTEST_MAIN and QTEST_GUILESS_MAIN, so that many classes can share a program.
#define GUI_SUITE(Suite)                                                                                     \
    const bool is##Suite##Added = dotcade::testing::addSuite<Suite, QGuiApplication>(#Suite);
#define CORE_SUITE(Suite)                                                                                    \
    const bool is##Suite##Added = dotcade::testing::addSuite<Suite, QCoreApplication>(#Suite);
