#include "Household.h"
#include "support/Suite.h"

using namespace dotcade;
using namespace dotcade::testing;

/// The five rules of docs/round-life.md, checked after each step of random play. DOTCADE_LIFE_SEEDS plays
/// more.
class RoundLifeTest : public QObject {
    Q_OBJECT

private slots:
    void nothingEarnedIsLost_data()
    {
        QTest::addColumn<int>("seed");
        QTest::addColumn<bool>("isCompetitive");
        for (int seed = 1; seed <= std::max(8, qEnvironmentVariableIntValue("DOTCADE_LIFE_SEEDS")); ++seed) {
            QTest::addRow("seed %d", seed) << seed << (seed % 2 == 0);
        }
        QTest::newRow("looking away from a paused round") << 47 << false;
    }
    void nothingEarnedIsLost()
    {
        QFETCH(int, seed);
        QFETCH(bool, isCompetitive);
        Household household(seed, isCompetitive);
        for (int step = 0; step < 120; ++step) {
            const QString fault = household.step();
            QVERIFY2(fault.isEmpty(), qPrintable(fault + ", after " + household.story().right(600)));
        }
    }
};

GUI_SUITE(RoundLifeTest)
#include "RoundLifeTest.moc"
