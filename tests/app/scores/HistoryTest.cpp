#include "Players.h"
#include "Progress.h"
#include "core/Statistics.h"
#include "support/StoreRig.h"
#include "support/Suite.h"

#include <QRandomGenerator>

using namespace dotcade;
using namespace dotcade::testing;

namespace {

QList<Sample> samplesOf(const QList<int>& scores)
{
    QList<Sample> samples;
    for (const int score : scores) {
        samples.append({.score = score, .playedAt = samples.size()});
    }
    return samples;
}

QList<int> marked(const Progress& progress)
{
    QList<int> scores;
    for (const Progress::Point& point : progress.points) {
        if (point.personalBest) {
            scores.append(qRound(point.score));
        }
    }
    return scores;
}

/// Round n scores n. Only 1, 2, 3 and the daily 6 are ranked rounds of the first player in today's table.
void fill(ScoreStore& store)
{
    Players(store).add("Guest");
    for (int score = 1; score <= 7; ++score) {
        StoredRound round = makeRound(Times, score, score);
        round.elapsed = 1000;
        round.device = score == 2 ? "mouse" : "touch";
        round.ranked = score != 4;
        round.epoch = score == 5 ? 0 : 1;
        round.challenge = score == 6 ? "2030-01-01" : "";
        round.player = score == 7 ? 2 : 1;
        RoundKeeper(store).finish(round);
    }
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void theHistoryHoldsEveryRoundOfThePlayer()
    {
        StoreRig rig;
        rig.use([](ScoreStore& store) { return fill(store), true; });
        const auto page = [&](int skip) {
            return scoresOf(
                rig.use([&](ScoreStore& store) { return History(store, Times, 1).rounds(skip, 4); }));
        };
        QCOMPARE(page(0), QList({6, 5, 4, 3}));
        QCOMPARE(page(4), QList({2, 1}));
        const auto totals = rig.use([](ScoreStore& store) { return History(store, Times, 1).totals(); });
        QCOMPARE(totals.rounds, 6);
        QCOMPARE(totals.elapsed, 6000);
    }

    void samplesAreComparableRoundsOfOneDevice()
    {
        StoreRig rig;
        rig.use([](ScoreStore& store) { return fill(store), true; });
        const auto scores = [&](const QString& device, int limit, int second) {
            const qint64 until = makeRound(Times, 0, second).playedAt.toMSecsSinceEpoch();
            QList<int> found;
            for (const Sample sample : rig.use([&](ScoreStore& store) {
                     return History(store, Times, 1).samples(device, limit, until);
                 })) {
                found.append(sample.score);
            }
            return found;
        };
        QCOMPARE(scores("touch", ScoreStore::All, 9), QList({1, 3, 6}));
        QCOMPARE(scores("touch", 1, 9), QList{6});
        QCOMPARE(scores("touch", 1, 2), QList{1});
        QCOMPARE(scores("mouse", ScoreStore::All, 9), QList{2});
        QCOMPARE(rig.use([](ScoreStore& store) { return History(store, Times, 1).devices(); }),
                 QStringList({"touch", "mouse"}));
        QCOMPARE(rig.use([](ScoreStore& store) { return History(store, Points, 1).devices(); }),
                 QStringList());
    }

    void aLongHistoryIsChartedInTheOrderOfPlay()
    {
        StoreRig rig;
        rig.use([](ScoreStore& store) {
            QRandomGenerator random(1);
            store.database().transact([&] {
                for (int round = 0; round < 401; ++round) {
                    RoundKeeper(store).finish(makeRound(Points, random.bounded(300), round * 97 % 401));
                }
            });
            return true;
        });
        const auto [quick, plain] = rig.use([](ScoreStore& store) {
            History history(store, Points, 1);
            return std::pair(Progress::of(history.everySample("", Progress::MostPoints), Points, history, ""),
                             Progress::of(history.samples("", ScoreStore::All), Points));
        });
        const auto shown = [](const Progress& progress) {
            QList<double> numbers{static_cast<double>(progress.start), static_cast<double>(progress.end)};
            for (const Progress::Point& point : progress.points) {
                numbers << point.score << static_cast<double>(point.first == point.last ? point.playedAt : 0);
            }
            return numbers;
        };
        QCOMPARE(quick.rounds, 401);
        QVERIFY(shown(quick) == shown(plain));
    }

    void personalBestsFollowTheGamesDirection()
    {
        const QList<Sample> samples = samplesOf({5, 7, 3, 7, 9, 1});
        QCOMPARE(marked(Progress::of(samples, Points)), QList({5, 7, 9}));
        QCOMPARE(marked(Progress::of(samples, Times)), QList({5, 3, 1}));
        QCOMPARE(Spread::of(samples, Points).best, 9);
        QCOMPARE(Spread::of(samples, Times).best, 1);
    }

    void theTrendOfAStraightLineIsThatLine()
    {
        const QList<double> trend = Progress::of(samplesOf({10, 20, 30, 40, 50}), Points).trend;
        QCOMPARE(trend.first(), 10.0);
        QCOMPARE(trend[trend.size() / 2], 30.0);
        QCOMPARE(trend.last(), 50.0);
        QVERIFY(Progress::of(samplesOf({10, 20}), Points).trend.isEmpty());
    }

    void anyNumberOfRoundsMakesASmallTrueChart()
    {
        QRandomGenerator random(1);
        for (const int count : {1, 2, 3, 100, 101, 199, 201, 1234, 100'000}) {
            QList<int> scores(count);
            std::ranges::generate(scores, [&] { return random.bounded(-50, 2000); });
            const Progress progress = Progress::of(samplesOf(scores), Points);
            QVERIFY(progress.points.size() <= 2 * qsizetype{Progress::MostPoints});
            QCOMPARE(marked(progress).last(), std::ranges::max(scores));
            QVERIFY(std::ranges::all_of(progress.trend,
                                        [](double score) { return score >= -50 && score < 2000; }));

            const std::vector<double> values(scores.begin(), scores.end());
            const Spread spread = Spread::of(samplesOf(scores), Points);
            QCOMPARE(spread.mean, statistics::mean(values));
            QCOMPARE(spread.median, statistics::median(values));
            QCOMPARE(spread.upperQuartile, statistics::quantile(values, 0.75));
            QVERIFY(spread.bins.size() <= 17);
            QCOMPARE(std::accumulate(spread.bins.begin(), spread.bins.end(), 0), count);
        }
    }

    void binsStartAtRoundNumbers()
    {
        const Spread spread = Spread::of(samplesOf({-1, 0, 9, 10, 35}), Points);
        QCOMPARE(spread.start, -10);
        QCOMPARE(spread.step, 10);
        QCOMPARE(spread.bins, QList({1, 2, 1, 0, 1}));
    }

    void extremeScoresDoNotOverflow()
    {
        const Spread spread = Spread::of(samplesOf({INT_MIN, INT_MAX}), Points);
        QCOMPARE(spread.median, -0.5);
        QCOMPARE(spread.bins.first() + spread.bins.last(), 2);
    }
};

CORE_SUITE(HistoryTest)
#include "HistoryTest.moc"
