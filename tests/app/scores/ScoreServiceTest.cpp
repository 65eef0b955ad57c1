#include "service/ScoreService.h"
#include "Damage.h"
#include "support/Suite.h"

#include <QSignalSpy>

using namespace dotcade;
using namespace dotcade::testing;

/// The store's threads at work together. This also runs under ThreadSanitizer.
class ScoreServiceTest : public QObject {
    Q_OBJECT

    static constexpr int Patience = 60'000;
    QTemporaryDir m_cache;

    static void settle(const ScoreService& scores) { QTRY_VERIFY_WITH_TIMEOUT(scores.isIdle(), Patience); }

    static KeptRound keptRound(PlayerId player)
    {
        return {.uid = "kept", .player = player, .game = "connect", .keptAt = utcTime(1), .record = "k"};
    }

    static bool isKept(StoreRig& rig, PlayerId player)
    {
        return !rig.use([=](ScoreStore& store) { return KeptRounds(store).of(player); }).isEmpty();
    }

    /// A folder in the store's place fails every job.
    static void block(const StoreRig& rig)
    {
        QVERIFY(QFile::rename(rig.path(), rig.path() + ".away") && QDir().mkdir(rig.path()));
    }

    static void unblock(const StoreRig& rig)
    {
        QVERIFY(QDir().rmdir(rig.path()) && QFile::rename(rig.path() + ".away", rig.path()));
    }

private slots:
    void initTestCase() { qputenv("XDG_CACHE_HOME", m_cache.path().toLocal8Bit()); }

    void backupsAreMadeWhileRoundsAreSaved()
    {
        StoreRig rig;
        ScoreService scores(rig.folder.path());
        const QSignalSpy notices(&scores, &ScoreService::noticed);
        int saved = 0;
        const QDeadlineTimer deadline(Patience);
        while (!QFile::exists(rig.path() + ".backup-1") && !deadline.hasExpired()) {
            const int expected = saved + 1;
            scores.finish(Points, makeRound(Points, expected), this, [&](const ScoreService::Saved& round) {
                saved = round ? round->second.count : -1;
            });
            QVERIFY(QTest::qWaitFor([&] { return saved == expected; }, Patience));
        }
        QVERIFY(!deadline.hasExpired());
        QVERIFY(Database(rig.path() + ".backup-1").value("SELECT count(*) FROM rounds").toInt() > 0);
        QVERIFY(notices.isEmpty());
    }

    void damageThatNoJobMeetsIsRepairedInTheBackground()
    {
        StoreRig rig;
        const QStringList uids = addRounds(rig, 100);
        spoilPageWith(rig.path(), QByteArray(200, 'r'));
        ScoreService scores(rig.folder.path());
        const QSignalSpy notices(&scores, &ScoreService::noticed);
        QSignalSpy changes(&scores, &ScoreService::changed);
        QVERIFY(changes.wait(Patience));
        settle(scores);
        QCOMPARE(notices.size(), 1);
        QCOMPARE(storedUids(rig), uids);
        QVERIFY(rig.repairs.isEmpty());
    }

    void aDroppedRoundDoesNotComeBack()
    {
        StoreRig rig;
        addRounds(rig, 1);
        block(rig);
        {
            ScoreService scores(rig.folder.path());
            scores.keep(Points, keptRound(1), {}, ScoreService::Urgency::Checkpoint);
            scores.drop(keptRound(1));
            settle(scores);
            unblock(rig);
            scores.close();
        }
        QVERIFY(!isKept(rig, 1));
    }

    void readsGetPastAWriteThatWaitsForALock()
    {
        StoreRig rig;
        addRounds(rig, 1);
        ScoreService scores(rig.folder.path());
        std::optional<Database> lock(rig.path());
        lock->run("BEGIN IMMEDIATE");
        QStringList events;
        scores.finish(Points, makeRound(Points, 9), this,
                      [&](const ScoreService::Saved& saved) { events += saved ? "saved" : "waiting"; });
        scores.read(
            this, [](ScoreStore& store) { return store.resolve(0); }, [&](PlayerId) { events += "read"; });
        QTRY_VERIFY_WITH_TIMEOUT(events.contains("read"), Patience);
        lock.reset();
        QTRY_VERIFY_WITH_TIMEOUT(events.contains("saved"), Patience);
        events.removeDuplicates();
        QCOMPARE(events, QStringList({"waiting", "read", "saved"}));
    }

    void aRoundLockedOutAtQuitWaitsBesideTheStore()
    {
        StoreRig rig;
        addRounds(rig, 1);
        Database lock(rig.path());
        lock.run("BEGIN IMMEDIATE");
        ScoreService scores(rig.folder.path());
        scores.finish(Points, makeRound(Points, 9), this, [](const ScoreService::Saved&) {});
        scores.close();
        lock.run("ROLLBACK");
        QCOMPARE(QDir(rig.folder.path()).entryList({"unsaved-*"}).size(), 1);
        settle(ScoreService(rig.folder.path()));
        QCOMPARE(rig.everyRound(Points).size(), 2);
    }

    void rescuedRoundsKeepTheirPlayer()
    {
        StoreRig rig;
        rig.use([](ScoreStore& store) {
            return store.database().run("INSERT INTO players VALUES (4, 'Guest')");
        });
        block(rig);
        {
            ScoreService scores(rig.folder.path());
            StoredRound round = makeRound(Points, 9);
            round.player = 4;
            scores.finish(Points, round, this, [](const ScoreService::Saved&) {});
            scores.keep(Points, keptRound(4), {}, ScoreService::Urgency::Final);
            scores.close();
        }
        unblock(rig);
        settle(ScoreService(rig.folder.path()));
        QCOMPARE(rig.everyRound(Points).value(0).playerName, "Guest");
        QVERIFY(isKept(rig, 4));
    }
};

CORE_SUITE(ScoreServiceTest)
#include "ScoreServiceTest.moc"
