#include "Household.h"
#include "support/Suite.h"

using namespace dotcade;
using namespace dotcade::testing;

/// The rules of docs/store.md, checked after each step of random play. DOTCADE_LIFE_SEEDS plays more.
class RoundLifeTest : public QObject {
    Q_OBJECT

    Household::Tally m_tally;

private slots:
    void nothingEarnedIsLostAndNothingElseIsRanked_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(8, qEnvironmentVariableIntValue("DOTCADE_LIFE_SEEDS")); ++seed) {
            QTest::addRow("seed %d", seed) << seed;
        }
    }

    void nothingEarnedIsLostAndNothingElseIsRanked()
    {
        QFETCH(int, seed);
        Household household(seed, m_tally);
        for (int step = 0; step < 200; ++step) {
            const QString fault = household.step();
            QVERIFY2(fault.isEmpty(), qPrintable(fault + ", after " + household.story().right(800)));
        }
    }

    void everyActionWasDrawn()
    {
        QVERIFY(!m_tally.isEmpty());
        QCOMPARE(m_tally.keys(0), QStringList());
    }
};

GUI_SUITE(RoundLifeTest)
#include "RoundLifeTest.moc"
