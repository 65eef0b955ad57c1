#include "Boards.h"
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
    const bool haveEnded = QThreadPool::globalInstance()->waitForDone(60'000);
    QCoreApplication::processEvents();
    return haveEnded;
}

} // namespace

/// The models that ask the coach on another thread.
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
        QCOMPARE(reviewer.costliest(), QList{0});
        QCOMPARE(reviewer.move(0)->title(), "Move 1: Missed loop");
        QCOMPARE(reviewer.move(0)->playedRoute(), "From row 1, column 1: right");
        QCOMPARE(reviewer.figures()->figures().last(), Figure({"Missed loops", "1"}));
    }

    void aSecondTryIsCompared_data()
    {
        QTest::addColumn<Path>("path");
        QTest::addColumn<QString>("verdict");
        QTest::newRow("best") << GreenRing << "That is the coach's move.";
        QTest::newRow("same") << Path{2, 1, 0} << "That is the move you played";
        QTest::newRow("better") << Path{0, 1, 2, 3} << "Better";
        QTest::newRow("equal") << Path{1, 2, 3} << "About the same";
        QTest::newRow("worse") << Path{0, 1} << "Worse";
    }
    void aSecondTryIsCompared()
    {
        QFETCH(Path, path);
        QFETCH(QString, verdict);
        ReviewedMove move(0, assess({sampleBoard(), 1, {0, 1, 2}}), nullptr);
        SecondTry secondTry;
        secondTry.begin(&move);
        QVERIFY(secondTry.model()->round()->submit(toCommand(path)));
        QVERIFY(jobsEnd());
        QVERIFY2(secondTry.comparison().startsWith(verdict), qPrintable(secondTry.comparison()));

        secondTry.begin(&move);
        QVERIFY(!secondTry.attempt());
        QCOMPARE(secondTry.model()->colours(), move.colours());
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
        QVERIFY(reviewer.losses()->content().points.isEmpty());

        reviewer.start(&rig.model);
        QVERIFY(jobsEnd());
        QCOMPARE(reviewer.losses()->points()->count(), 3);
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
