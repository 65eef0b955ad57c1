#include "Damage.h"
#include "support/Suite.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QThread>

#include <csignal>

using namespace dotcade;
using namespace dotcade::testing;

namespace {

constexpr int Patience = 120'000;

/// The program in Saver.cpp.
class Saver {
public:
    explicit Saver(const StoreRig& rig)
    {
        m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        m_process.start(QCoreApplication::applicationDirPath() + "/saver", {rig.folder.path()});
        await();
    }

    ~Saver() { kill(); }

    void send(const QByteArray& command, int times = 1)
    {
        m_process.write((command + '\n').repeated(times));
        m_process.waitForBytesWritten(Patience);
        m_commands += times;
    }

    void run(const QByteArray& command, int times = 1)
    {
        send(command, times);
        await();
    }

    bool quit()
    {
        m_process.closeWriteChannel();
        return m_process.waitForFinished(Patience) && m_process.exitStatus() == QProcess::NormalExit &&
               m_process.exitCode() == 0;
    }

    /// False if it had ended already.
    bool kill()
    {
        m_process.waitForFinished(0);
        m_process.kill();
        return m_process.waitForFinished(Patience);
    }

    /// What follows `word` in the lines printed so far.
    QStringList said(const QString& word)
    {
        m_output += m_process.readAllStandardOutput();
        QStringList found;
        for (const QString& line : QString(m_output).split('\n')) {
            if (line.startsWith(word)) {
                found.append(line.mid(word.size() + 1));
            }
        }
        return found;
    }

private:
    void await()
    {
        while (said("done").size() <= m_commands) {
            QVERIFY(m_process.waitForReadyRead(Patience));
        }
    }

    QProcess m_process;
    QByteArray m_output;
    int m_commands = 0;
};

void setWritable(const StoreRig& rig, bool writable)
{
    const QFile::Permissions readable = QFile::ReadOwner | QFile::ExeOwner;
    QVERIFY(QFile::setPermissions(rig.folder.path(), writable ? readable | QFile::WriteOwner : readable));
}

bool catches(const QProcess& process, int signal)
{
    const QByteArray status = readFile(QString("/proc/%1/status").arg(process.processId()));
    const QByteArray mask = status.mid(status.indexOf("SigCgt:") + 8, 16);
    return (mask.toULongLong(nullptr, 16) >> (signal - 1) & 1) != 0;
}

} // namespace

class SavingProcessTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_cache;

private slots:
    void initTestCase() { qputenv("XDG_CACHE_HOME", m_cache.path().toLocal8Bit()); }

    void killsLoseNoRoundThatWasReportedAsSaved()
    {
        StoreRig rig;
        QRandomGenerator random(200);
        QStringList reported;
        int killsInACommit = 0;
        for (int kill = 0; kill < 200; ++kill) {
            Saver saver(rig);
            // After one whole save, a kill falls among the later ones however slow the machine is.
            saver.run("save", kill < 10 ? 0 : 1);
            saver.send(kill % 3 == 0 ? "save-and-back-up" : "save", 2000);
            QThread::usleep(random.bounded(20'000));
            QVERIFY(saver.kill());
            reported += saver.said("saved");
            QCOMPARE(saver.said("failed") + saver.said("notice"), QStringList());
            killsInACommit += QFile::exists(rig.path() + "-journal") ? 1 : 0;
        }
        const QStringList stored = storedUids(rig);
        qInfo() << reported.size() << "rounds reported;" << killsInACommit << "kills left a journal";
        QVERIFY(reported.size() >= 190 && killsInACommit > 0);
        QVERIFY(std::ranges::includes(stored, sorted(reported)));
        QVERIFY(rig.repairs.isEmpty());

        writeFile(rig.path(), Junk);
        QCOMPARE(storedUids(rig), stored);
    }

    void twoInstancesBothKeepTheirScores()
    {
        StoreRig rig;
        Saver first(rig);
        Saver second(rig);
        for (int turn = 0; turn < 10; ++turn) {
            for (Saver* saver : {&first, &second}) {
                saver->send("save", 4);
                saver->send("save-and-back-up");
            }
        }
        QVERIFY(first.quit() && second.quit());
        QCOMPARE(storedUids(rig), sorted(first.said("saved") + second.said("saved")));
        QCOMPARE(storedUids(rig).size(), 100);
        QCOMPARE(first.said("notice") + second.said("notice"), QStringList());
    }

    void twoInstancesRepairOnce()
    {
        StoreRig rig;
        QStringList uids = addRounds(rig, 2000);
        Saver first(rig);
        Saver second(rig);
        spoilPageWith(rig.path(), QByteArray(200, 'r'));
        first.send("save", 3);
        second.send("save", 3);
        QVERIFY(first.quit() && second.quit());
        uids += first.said("saved") + second.said("saved");
        QCOMPARE(uids.size(), 2006);
        QCOMPARE(storedUids(rig), sorted(uids));
        QCOMPARE(filesSetAside(rig).size(), 1);
        QCOMPARE((first.said("notice") + second.said("notice")).size(), 1);
    }

    void roundsWaitUntilTheyCanBeSaved_data()
    {
        QTest::addColumn<double>("room");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no room for the journal") << 0.0 << "the disk is full";
        QTest::newRow("no room to grow") << 1.0 << "the disk is full";
        QTest::newRow("unwritable folder") << 100.0 << "cannot be written";
    }

    void roundsWaitUntilTheyCanBeSaved()
    {
        QFETCH(double, room);
        QFETCH(QString, cause);
        StoreRig rig;
        const QStringList old = addRounds(rig, 300);
        Saver saver(rig);
        saver.run("limit " + QByteArray::number(qRound(room * static_cast<int>(QFile(rig.path()).size()))));
        setWritable(rig, room <= 1);
        saver.run("save", 3);
        saver.run("retry");
        QCOMPARE(saver.said("failed").size(), 3);
        QCOMPARE(saver.said("notice").filter(cause).size(), 3);
        QCOMPARE(storedUids(rig), old);

        setWritable(rig, true);
        saver.run("lift-limit");
        saver.run("retry", 2);
        QVERIFY(saver.kill());
        QCOMPARE(saver.said("notice").mid(3),
                 QStringList{"Saving works again, and the waiting rounds are saved."});
        QCOMPARE(storedUids(rig), sorted(old + saver.said("failed")));
        QVERIFY(rig.repairs.isEmpty());
    }

    void aRepairWithoutRoomChangesNothing()
    {
        StoreRig rig;
        const QStringList old = addRounds(rig, 300);
        Saver saver(rig);
        saver.run("limit 20000");
        writeFile(rig.path(), Junk);
        saver.run("save");
        QCOMPARE(saver.said("notice").filter("the disk is full").size(), 1);
        QCOMPARE(readFile(rig.path()), Junk);
        saver.run("lift-limit");
        QVERIFY(saver.quit());
        QCOMPARE(storedUids(rig), sorted(old + saver.said("failed")));
    }

    void aRoundUnsavedAtQuitArrivesAtTheNextStart()
    {
        StoreRig rig;
        const QStringList old = addRounds(rig, 3);
        setWritable(rig, false);
        Saver unlucky(rig);
        unlucky.run("save");
        QVERIFY(unlucky.quit());
        QVERIFY(Saver(rig).quit());
        QCOMPARE(storedUids(rig), old);

        setWritable(rig, true);
        QCOMPARE(Saver(StoreRig()).said("notice"), QStringList());
        QCOMPARE(Saver(rig).said("notice").filter("saved now").size(), 1);
        QCOMPARE(storedUids(rig), sorted(old + unlucky.said("failed")));
        QCOMPARE(Saver(rig).said("notice"), QStringList());
    }

    void signalsEndTheProgramCleanly_data()
    {
        QTest::addColumn<int>("signal");
        QTest::newRow("SIGTERM") << SIGTERM;
        QTest::newRow("SIGINT") << SIGINT;
        QTest::newRow("SIGHUP") << SIGHUP;
    }

    void signalsEndTheProgramCleanly()
    {
        QFETCH(int, signal);
        const StoreRig rig;
        QProcess program;
        program.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        // A test that runs in the background inherits ignored signals.
        program.setChildProcessModifier([signal] { std::signal(signal, SIG_DFL); });
        program.start(QCoreApplication::applicationDirPath() + "/dotcade",
                      {"--data-dir", rig.folder.path(), "--game", "connect"});
        QVERIFY(program.waitForStarted());
        QTRY_VERIFY_WITH_TIMEOUT(catches(program, signal), Patience);
        ::kill(static_cast<pid_t>(program.processId()), signal);
        QVERIFY(program.waitForFinished(Patience));
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        QCOMPARE(program.exitCode(), 0);
        QVERIFY(QFile::exists(rig.path() + ".backup-1"));
    }
};

CORE_SUITE(SavingProcessTest)
#include "SavingProcessTest.moc"
