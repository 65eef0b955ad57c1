#include "rules/Weakness.h"

#include "support/Suite.h"

using namespace dotcade;
using namespace dotcade::reaction;

class WeaknessTest : public QObject {
    Q_OBJECT

    static Weakness weaknessIn(const QList<int>& times, const QList<Result>& errors = {})
    {
        std::vector<Trial> trials;
        for (const int time : times) {
            trials.push_back({.response = Response{.time = time}, .result = Result::Hit});
        }
        for (const Result error : errors) {
            trials.push_back({.result = error});
        }
        return weaknessOf(trials);
    }

private slots:
    void theAdviceFollowsFromTheTrials()
    {
        QVERIFY(weaknessIn({250}) == Weakness());
        QVERIFY(weaknessIn({250, 260, 255}, {Result::FalseStart}) == Weakness({Weakness::FalseStarts, 1}));
        QVERIFY(weaknessIn({400, 250, 260}) == Weakness({Weakness::SlowStart, 140}));
        QVERIFY(weaknessIn({250, 400, 260}) == Weakness({Weakness::OneLapse, 140}));
        QVERIFY(weaknessIn({260, 200, 270}) == Weakness({Weakness::Spread, 60}));
        QVERIFY(weaknessIn({250, 260, 290}) == Weakness({Weakness::OnlySpeed, 30}));
    }

    void oneSlipInALongRoundIsNoHabit()
    {
        const QList<int> times(18, 300);
        QCOMPARE(weaknessIn(times, {Result::WrongBox}).kind, Weakness::OnlySpeed);
        QCOMPARE(weaknessIn(times, {Result::WrongBox, Result::WrongBox}).kind, Weakness::WrongBoxes);
    }
};

CORE_SUITE(WeaknessTest)
#include "WeaknessTest.moc"
