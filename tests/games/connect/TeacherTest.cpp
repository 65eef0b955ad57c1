#include "Boards.h"
#include "host/Background.h"
#include "review/ReviewWording.h"
#include "review/Reviewer.h"
#include "rules/Strategies.h"
#include "support/ModelRig.h"
#include "support/Suite.h"

#include <QSignalSpy>
#include <QThreadPool>

using namespace dotcade;
using namespace dotcade::connect;

namespace {

/// One move on a board where the best is plain: a loop of eight greens.
struct LastMovePlugin : ConnectPlugin {
    std::unique_ptr<Rules> createRules(const QString& /*mode*/, Seed seed) const override
    {
        return std::make_unique<ConnectRules>(Limits{.moves = 1}, seed, sampleBoard());
    }
};

template <typename Plugin = ConnectPlugin>
struct TeacherRig : testing::ModelRig<Plugin, ConnectModel> {
    TeacherRig() : testing::ModelRig<Plugin, ConnectModel>("endless") { this->round.start(); }

    void playAtRandom(int moves)
    {
        const auto& rules = static_cast<const ConnectRules&>(this->round.rules());
        Random random(1);
        for (int move = 0; move < moves; ++move) {
            this->round.submit(toCommand(randomMove(rules.board(), {}, random)));
        }
    }
};

/// Waits until every job has ended and whatever it sent has arrived.
bool jobsEnd()
{
    const bool haveEnded = QTest::qWaitFor([] { return backgroundTasks() == 0; }, 60'000) &&
                           QThreadPool::globalInstance()->waitForDone(60'000);
    QCoreApplication::processEvents();
    return haveEnded;
}

} // namespace

/// These models ask the coach in the background.
class TeacherTest : public QObject {
    Q_OBJECT

private slots:
    void aHintArrivesLaterAndIsRecordedOnce()
    {
        TeacherRig<LastMovePlugin> rig;
        const Hint& hint = *rig.model.hint();
        rig.model.askForHint();
        rig.model.askForHint();
        QVERIFY(hint.cells().isEmpty());
        QVERIFY(rig.model.isAssisted());
        QCOMPARE(rig.round.record().commands.size(), 1U);

        QVERIFY(jobsEnd());
        QCOMPARE(hint.colour(), int{sampleBoard()[GreenRing.front()]});
        QCOMPARE(hint.reason(), Wording::reason(explain(sampleBoard(), 1, GreenRing)));
        QVERIFY(hint.spoken().contains("From row "));
    }

    void aHintMarksTheDotsThatItsWordsMention()
    {
        int withSubjects = 0;
        ConnectRules rules(EndlessLimits, 4);
        while (rules.moves() < 12) {
            const Advice advice = ConnectModel::advise(rules.board(), {}).finish();
            for (Colour colour = 0; colour < ColourCount; ++colour) {
                const bool isMentioned = advice.words.contains(Wording::dots(colour));
                const CellSet marked = advice.marked & rules.board().cellsOf(colour);
                QVERIFY2(colour == advice.colour || marked.any() == isMentioned, qPrintable(advice.words));
                withSubjects += colour != advice.colour && isMentioned ? 1 : 0;
            }
            QVERIFY((rules.board().clearingOf(advice.path).cells & ~advice.marked).none());
            rules.apply(toCommand(advice.path));
        }
        QVERIFY(withSubjects >= 3);
    }

    void aLateHintIsDropped_data()
    {
        QTest::addColumn<QString>("event");
        QTest::addColumn<bool>("answered");
        for (const char* event : {"move", "pause", "restart"}) {
            QTest::addRow("%s during the search", event) << event << false;
            QTest::addRow("%s with the answer on its way", event) << event << true;
        }
    }
    void aLateHintIsDropped()
    {
        QFETCH(QString, event);
        QFETCH(bool, answered);
        TeacherRig rig;
        const QSignalSpy changes(rig.model.hint(), &Hint::changed);
        rig.model.askForHint();
        if (answered) {
            QVERIFY(QThreadPool::globalInstance()->waitForDone());
        }
        if (event == "move") {
            rig.playAtRandom(1);
        } else if (event == "pause") {
            rig.round.pause();
        } else {
            rig.round.reset(2);
        }
        QVERIFY(jobsEnd());
        QVERIFY(changes.isEmpty());
        QCOMPARE(rig.model.isAssisted(), event != "restart");
    }

    void aPausedRoundGivesNoHint()
    {
        TeacherRig rig;
        rig.round.pause();
        rig.model.askForHint();
        QVERIFY(!rig.model.isAssisted());
    }

    void aReplayShowsTheHint()
    {
        TeacherRig rig;
        rig.advance(1000);
        rig.model.askForHint();
        QVERIFY(jobsEnd());
        const QList<int> cells = rig.model.hint()->cells();
        rig.advance(1000);

        rig.round.watch(RoundRecord(rig.round.record()), 0);
        QVERIFY(rig.model.hint()->cells().isEmpty());
        rig.round.resume();
        rig.advance(1500);
        QVERIFY(jobsEnd());
        QCOMPARE(rig.model.hint()->cells(), cells);
    }

    void aReviewNamesAMissedLoop()
    {
        TeacherRig<LastMovePlugin> rig;
        rig.round.submit(toCommand({0, 1}));
        Reviewer reviewer;
        reviewer.start(&rig.model);
        QCOMPARE(reviewer.state(), Reviewer::Working);
        QVERIFY(jobsEnd());
        QCOMPARE(reviewer.state(), Reviewer::Ready);
        QCOMPARE(reviewer.movesDone(), 1);
        QCOMPARE(reviewer.lessonCount(), 1);
        QVERIFY(reviewer.secondTry()->headline().startsWith("This is the last move. Can you score 16 point"));
        QCOMPARE(reviewer.moves()->at(0)->title(), "Move 1: Missed loop");
        QCOMPARE(reviewer.moves()->at(0)->playedRoute(), "From row 1, column 1: right");
        QCOMPARE(reviewer.figures()->figures().last(), Figure({"Missed loops", "1"}));
    }

    void aSecondTryIsCompared_data()
    {
        QTest::addColumn<Path>("path");
        QTest::addColumn<QString>("verdict");
        QTest::newRow("best") << GreenRing << "You found it!";
        QTest::newRow("same") << Path{2, 1, 0} << "That is the move from the round";
        QTest::newRow("better") << Path{0, 1, 2, 3} << "Better";
        QTest::newRow("equal") << Path{1, 2, 3} << "Not yet";
        QTest::newRow("worse") << Path{0, 1} << "Not this one";
    }
    void aSecondTryIsCompared()
    {
        QFETCH(Path, path);
        QFETCH(QString, verdict);
        const ReviewedMove move(0, assess({sampleBoard(), 1, {0, 1, 2}}).finish(), nullptr);
        SecondTry secondTry;
        secondTry.begin(move);
        QVERIFY(secondTry.model()->round()->submit(toCommand(path)));
        QVERIFY(jobsEnd());
        QVERIFY2(secondTry.headline().startsWith(verdict), qPrintable(secondTry.headline()));

        secondTry.tryAgain();
        QCOMPARE(secondTry.step(), SecondTry::Trying);
        QCOMPARE(secondTry.faintLine(), move.played());
        QCOMPARE(secondTry.model()->colours(), move.colours());
    }

    void praiseForASmallerMoveSaysWhy()
    {
        const auto losing = [](const Path& path, double loss) {
            Assessment move = assess({sampleBoard(), 1, path}).finish();
            move.judgement.loss = loss;
            return move;
        };
        const Assessment first = losing({0, 1, 2}, 20);
        QVERIFY(ReviewWording::comparison(losing({0, 1}, 10), first).startsWith("Better, because"));
        QVERIFY(ReviewWording::comparison(losing({1, 2, 3}, 10), first).startsWith("Better, because"));
        QVERIFY(ReviewWording::comparison(losing({0, 1, 2, 3}, 10), first).startsWith("Better than in"));
    }

    void theCoachsMoveIsPlayedOutDotByDot()
    {
        const Decision decision{sampleBoard(), 9, {0, 1}};
        const Reason reason = explain(decision.board, decision.movesLeft, GreenRing);
        testing::FakeTime time;
        SecondTry secondTry;
        const auto wait = [&](std::chrono::milliseconds duration) {
            time.advance(duration.count());
            secondTry.demonstration().sync();
        };
        const ReviewedMove move(0, {decision, {.best = GreenRing}, reason}, nullptr);
        const Chain& chain = *secondTry.model()->chain();
        secondTry.setTime(time.source());
        secondTry.begin(move);
        QVERIFY(secondTry.ringed().isEmpty());
        // An answer that is on its way must not break in.
        QVERIFY(secondTry.model()->round()->submit(toCommand({0, 1})));
        secondTry.showCoachsMove();
        QVERIFY(jobsEnd());
        QVERIFY(chain.isEmpty() && !secondTry.model()->round()->isInteractive());
        QCOMPARE(secondTry.ringed(), QList({7, 13, 8, 14}));

        for (int dots = 1; dots <= std::ssize(GreenRing); ++dots) {
            wait(dots == 1 ? Demonstration::PauseTime : Demonstration::LinkTime);
            QCOMPARE(chain.path(), Path(GreenRing.begin(), GreenRing.begin() + dots));
            QCOMPARE(secondTry.model()->colours(), move.colours());
        }
        wait(Demonstration::PauseTime);
        QCOMPARE(secondTry.step(), SecondTry::Shown);
        QVERIFY(!secondTry.model()->colours().contains(reason.clearing.colour));
    }

    void tryingAgainEndsTheCoachsMove()
    {
        testing::FakeTime time;
        SecondTry secondTry;
        secondTry.setTime(time.source());
        secondTry.begin(ReviewedMove(0, assess({sampleBoard(), 1, {0, 1}}).finish(), nullptr));
        secondTry.showCoachsMove();
        time.advance(Demonstration::PauseTime.count());
        secondTry.demonstration().sync();
        secondTry.tryAgain();
        time.advance(10'000);
        secondTry.demonstration().sync();
        QVERIFY(secondTry.model()->chain()->isEmpty() && secondTry.model()->round()->isInteractive());
    }

    void aLongRoundIsChartedInStretches()
    {
        Review review;
        review.moves.assign(200, {.decision = {sampleBoard(), {}, {0, 1}}, .judgement = {.best = {0, 1}}});
        review.moves[44].judgement.loss = 10;
        review.moves[199].judgement.loss = 20;
        MoveList moves;
        moves.show(review);
        const ChartContent& chart = moves.chart()->content();
        moves.open(30);
        QCOMPARE(moves.stretch(), "Moves 31 to 60 of 200");
        QCOMPARE(chart.points.size(), 30);
        QCOMPARE(chart.points[14].up, 0.5);
        moves.chart()->pick(14);
        moves.openPickedBar();
        QCOMPARE(moves.opened()->title(), "Move 45: Mistake");

        QStringList starts;
        for (const int by : {1, 1, 1, 1, 1, 1, -1, -9}) {
            moves.turn(by);
            starts += chart.start.section(' ', 1);
        }
        QCOMPARE(starts.join(' '), "61 91 121 151 171 171 151 1");
    }

    void aCancelledReviewCanStartAgain()
    {
        TeacherRig rig;
        rig.playAtRandom(3);
        Reviewer reviewer;
        reviewer.start(&rig.model);
        reviewer.cancel();
        QVERIFY(jobsEnd());
        QCOMPARE(reviewer.state(), Reviewer::Cancelled);
        QVERIFY(reviewer.moves()->chart()->content().points.isEmpty());

        reviewer.start(&rig.model);
        QVERIFY(jobsEnd());
        QCOMPARE(reviewer.moves()->chart()->points()->count(), 3);
    }

    void leavingEndsALongReview()
    {
        {
            TeacherRig rig;
            // Reviewing them all would outlast the wait below.
            rig.playAtRandom(10'000);
            Reviewer reviewer;
            reviewer.start(&rig.model);
            QTRY_VERIFY_WITH_TIMEOUT(reviewer.movesDone() > 0, 60'000);
        }
        QVERIFY(jobsEnd());
    }
};

CORE_SUITE(TeacherTest)
#include "TeacherTest.moc"
