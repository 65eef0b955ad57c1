#include "ReactionModel.h"
#include "ReactionPlugin.h"
#include "rules/Rank.h"
#include "support/ModelRig.h"
#include "support/Suite.h"

#include <QSignalSpy>

using namespace dotcade;
using namespace dotcade::reaction;

namespace {

constexpr QPointF InBox(300, 300);
constexpr QPointF OffBox(100, 300);

struct Rig : testing::ModelRig<ReactionPlugin, ReactionModel> {
    explicit Rig(const QString& mode = "single") : ModelRig(mode) {}

    const ReactionRules& rules() const { return static_cast<const ReactionRules&>(round.rules()); }
    std::optional<int> score() const { return rules().outcome().score; }
    quint64 stamp() const { return time.now() / std::chrono::milliseconds(1); }

    void waitUntilDue()
    {
        model.start();
        advance(rules().stimulusDueAt() - rules().now());
    }

    /// The window takes this long to get the box on screen.
    void showBox(Millis drawing = 12)
    {
        waitUntilDue();
        model.onsetLatch()->stimulusSynchronized(60);
        advance(drawing);
        model.onsetLatch()->frameSwapped();
    }

    void trustTimestamps()
    {
        model.inputClock().observe(stamp());
        model.inputClock().observe(stamp());
    }
};

} // namespace

class ReactionModelTest : public QObject {
    Q_OBJECT

private slots:
    void theTimeRunsFromTheFrameToThePress()
    {
        Rig rig;
        QCOMPARE(rig.model.stage(), ReactionModel::Idle);
        rig.showBox();
        rig.advance(231);
        QCOMPARE(rig.model.stage(), ReactionModel::Showing);
        QCOMPARE(rig.model.time(), "");
        QCOMPARE(rig.model.verdict(), "");

        rig.model.press({.device = Device::Stylus, .position = InBox});
        QCOMPARE(rig.model.stage(), ReactionModel::Hit);
        QCOMPARE(rig.model.time(), "231");
        QCOMPARE(rig.model.verdict(), "Very good");
        const Response expected{.time = 231, .input = InputKind::Stylus, .refreshRate = 60};
        QCOMPARE(rig.rules().trials().back().response, expected);
    }

    void aBusyProgramDoesNotSlowTheTime()
    {
        Rig rig;
        rig.trustTimestamps();
        rig.showBox();
        rig.advance(230);
        QVERIFY(rig.model.keyPress({.key = Qt::Key_Space, .timestamp = rig.stamp() - 30}));
        const Response expected{
            .time = 200, .input = InputKind::Keyboard, .stamp = Stamp::Event, .refreshRate = 60};
        QCOMPARE(rig.rules().trials().back().response, expected);
    }

    void aPressThatArrivesAfterItsTrialIsNotChargedToTheNext()
    {
        Rig rig("choice");
        rig.trustTimestamps();
        rig.showBox(0);
        rig.advance(10'010);
        rig.model.keyPress({.key = Qt::Key_D, .timestamp = rig.stamp() - 20});
        QCOMPARE(rig.rules().tally().falseStarts, 0);
        rig.advance(30);
        rig.model.keyPress({.key = Qt::Key_D, .timestamp = rig.stamp() - 20});
        QCOMPARE(rig.rules().tally().falseStarts, 1);
    }

    void aPressAnywhereBeforeTheBoxIsAFalseStart()
    {
        Rig rig;
        rig.model.start();
        rig.advance(500);
        QCOMPARE(rig.model.stage(), ReactionModel::Waiting);
        rig.model.press({.position = OffBox});
        QCOMPARE(rig.model.verdict(), "False start");
        QCOMPARE(rig.model.time(), "");
    }

    void aPressBeforeTheSwapIsAFalseStart()
    {
        Rig rig;
        rig.waitUntilDue();
        rig.model.onsetLatch()->stimulusSynchronized(60);
        rig.advance(150);
        rig.model.press({.position = InBox});
        QCOMPARE(rig.model.stage(), ReactionModel::FalseStart);
    }

    void anEarlyPressThatArrivesLateIsAFalseStart()
    {
        Rig rig;
        rig.trustTimestamps();
        rig.showBox();
        rig.advance(150);
        rig.model.press({.position = InBox, .timestamp = rig.stamp() - 160});
        QCOMPARE(rig.model.stage(), ReactionModel::FalseStart);
    }

    void onlyAFreshFirstPressOnTheBoxCounts()
    {
        Rig rig;
        rig.showBox();
        rig.advance(200);
        rig.model.press({.position = {179, 300}});
        rig.model.press({.position = {300, 421}});
        rig.model.move({.position = InBox});
        rig.model.release({.position = InBox});
        rig.model.press({.id = 1, .device = Device::Touch, .position = InBox, .othersDown = 1});
        QVERIFY(rig.model.keyPress({.key = Qt::Key_Space, .isRepeat = true}));
        QVERIFY(!rig.model.keyPress({.key = Qt::Key_Escape}));
        QCOMPARE(rig.model.stage(), ReactionModel::Showing);

        rig.advance(100);
        rig.model.press({.position = {181, 419}});
        QCOMPARE(rig.score(), 300);
    }

    void noPressIsATimeOut()
    {
        Rig rig;
        rig.showBox();
        rig.advance(10'000);
        QCOMPARE(rig.model.verdict(), "Timed out");
        QVERIFY(rig.model.canStart());
    }

    void aPauseVoidsTheTrialAndItsOnset()
    {
        Rig rig;
        rig.showBox();
        rig.round.pause();
        QCOMPARE(rig.round.phase(), Round::Paused);
        rig.advance(60'000);
        rig.round.resume();
        QCOMPARE(rig.model.stage(), ReactionModel::Waiting);

        rig.showBox();
        rig.advance(250);
        rig.model.press({.position = InBox});
        QCOMPARE(rig.score(), 250);
    }

    void aVigilsLastSecondsComeOnlyWithATrialsResult()
    {
        Rig rig("vigilance");
        QVERIFY(rig.model.prompt().contains("three minutes"));
        QSignalSpy sounds(&rig.model, &GameModel::sounded);
        int warnings = 0;
        while (rig.rules().stimulusDueAt() + 300 < 180'000) {
            const QString shown = rig.model.lastSeconds();
            sounds.clear();
            rig.showBox();
            rig.advance(250);
            QVERIFY(sounds.isEmpty() && rig.model.lastSeconds() == shown);
            rig.model.press({.position = InBox});
            const Millis left = 180'000 - rig.rules().now();
            QCOMPARE(rig.model.lastSeconds().startsWith(QString("Under %1 second").arg(left / 1000 + 1)),
                     left < 15'000);
            QCOMPARE(sounds.size(), left < 15'000 ? 2 : 1);
            const Tone last = sounds.last().first().value<Cue>().back();
            QVERIFY(1000 * (last.delay + last.length) < ReactionRules::FeedbackTime);
            warnings += left < 15'000 ? 1 : 0;
        }
        QVERIFY(warnings >= 3);
    }

    void aVigilEndsWithOneVerdict_data()
    {
        QTest::addColumn<int>("lateTime");
        QTest::addColumn<int>("lapseEvery");
        QTest::addColumn<QString>("verdict");
        QTest::newRow("sharp") << 260 << 1000 << "Sharp to the end";
        QTest::newRow("faded") << 320 << 1000 << "Slower toward the end";
        QTest::newRow("a few lapses") << 250 << 8 << "Mostly sharp";
        QTest::newRow("many lapses") << 250 << 3 << "Often slow to answer";
    }
    void aVigilEndsWithOneVerdict()
    {
        QFETCH(int, lateTime);
        QFETCH(int, lapseEvery);
        QFETCH(QString, verdict);
        Rig rig("vigilance");
        for (int trial = 1; !rig.rules().isOver(); ++trial) {
            rig.showBox();
            rig.advance(trial % lapseEvery == 0 ? 500 : rig.rules().now() > 90'000 ? lateTime : 250);
            rig.model.press({.position = InBox});
        }
        QCOMPARE(rig.model.verdict(), verdict);
    }

    void medalsForPlainReactionsFollowTheRanks()
    {
        for (const char* mode : {"single", "series"}) {
            const QList<int> medals = Rig(mode).round.mode().medals;
            QCOMPARE(medals.size(), 5);
            for (const auto& [medal, rank] :
                 {std::pair{0, Rank::Average}, {1, Rank::Good}, {2, Rank::VeryGood}, {4, Rank::Excellent}}) {
                QCOMPARE(rankOf(medals[medal]), rank);
                QVERIFY(rankOf(medals[medal] + 1) != rank);
            }
        }
    }

    void aLongStallVoidsTheTrial()
    {
        Rig rig;
        rig.showBox(LongestDelay + 1);
        rig.advance(250);
        rig.model.press({.position = InBox});
        QCOMPARE(rig.rules().trials().back().result, Result::Voided);
        QCOMPARE(rig.model.stage(), ReactionModel::Waiting);
    }

    void anotherRoundStartsOnlyAfterThisOne()
    {
        Rig rig;
        const QSignalSpy again(&rig.model, &GameModel::againRequested);
        rig.showBox();
        rig.model.start();
        QCOMPARE(again.size(), 0);
        QCOMPARE(rig.model.stage(), ReactionModel::Showing);
        QVERIFY(!rig.model.hasPlayed());

        rig.model.press({.position = InBox});
        rig.model.start();
        QCOMPARE(again.size(), 1);
        rig.round.reset(2);
        QVERIFY(rig.model.hasPlayed());
        QCOMPARE(rig.model.verdict(), "");
    }

    void thePressSoundsButNeverTheBox()
    {
        Rig rig;
        QList<Cue> cues;
        connect(&rig.model, &GameModel::sounded, this, [&cues](const Cue& cue) { cues.append(cue); });
        rig.showBox();
        rig.advance(200);
        QCOMPARE(cues.size(), 0);
        rig.model.press({.position = InBox});

        rig.round.reset(2);
        rig.model.start();
        rig.model.press({.position = InBox});
        QCOMPARE(cues.size(), 2);
        QVERIFY(cues[0] != cues[1]);
    }

    void theBoxShowsAndHidesForABot()
    {
        Rig rig;
        rig.round.reset(1, botFactory(rig.plugin, rig.round.mode().id, "steady")(1));
        QVERIFY(!rig.model.canStart());
        rig.round.start();
        rig.advance(rig.rules().stimulusDueAt());
        QCOMPARE(rig.model.stage(), ReactionModel::Showing);
        rig.advance(1000);
        QCOMPARE(rig.model.stage(), ReactionModel::Hit);
    }
};

CORE_SUITE(ReactionModelTest)
#include "ReactionModelTest.moc"
