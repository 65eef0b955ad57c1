#include "core/Statistics.h"
#include "support/Suite.h"

#include <array>
#include <cmath>

using namespace dotcade;

class StatisticsTest : public QObject {
    Q_OBJECT

private slots:
    void meanAndSpread()
    {
        // The squared distances from 5 are 16, 9, 1, 1, 1, 0, 0 and 4, which make 32.
        const std::array<double, 8> values{9, 2, 4, 4, 4, 5, 5, 7};
        QCOMPARE(statistics::mean(values), 5.0);
        QCOMPARE(statistics::standardDeviation(values), std::sqrt(32.0 / 7));
        QCOMPARE(statistics::standardError(values), std::sqrt(4.0 / 7));
    }

    void aLargeOffsetCostsNoPrecision()
    {
        QCOMPARE(statistics::standardDeviation(std::array{1e9 + 1, 1e9 + 2, 1e9 + 3}), 1.0);
    }

    void quantilesInterpolate()
    {
        const std::array<double, 4> values{40, 10, 80, 20};
        QCOMPARE(statistics::quantile(values, 0), 10.0);
        QCOMPARE(statistics::quantile(values, 0.25), 17.5);
        QCOMPARE(statistics::quantile(values, 0.9), 68.0);
        QCOMPARE(statistics::quantile(values, 1), 80.0);
        QCOMPARE(statistics::median(values), 30.0);
        QCOMPARE(statistics::median(std::array{3.0, 100.0, 1.0}), 3.0);
    }

    void tooFewValuesGiveZero()
    {
        QCOMPARE(statistics::mean({}), 0.0);
        QCOMPARE(statistics::median({}), 0.0);
        QCOMPARE(statistics::standardError({}), 0.0);
        const std::array one{7.0};
        QCOMPARE(statistics::standardDeviation(one), 0.0);
        QCOMPARE(statistics::standardError(one), 0.0);
        QCOMPARE(statistics::median(one), 7.0);
    }
};

CORE_SUITE(StatisticsTest)
#include "StatisticsTest.moc"
