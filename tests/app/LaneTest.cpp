#include "Work.h"
#include "support/Suite.h"

#include <QThread>

#include <atomic>

using namespace dotcade;

class LaneTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("hasThreads");
        QTest::newRow("threads") << true;
        QTest::newRow("one thread") << false;
    }
    void init()
    {
        QFETCH_GLOBAL(bool, hasThreads);
        m_hasThreads = hasThreads;
        platform::chooseWorkForm(hasThreads ? platform::WorkForm::Threads : platform::WorkForm::OneThread);
    }

    void workIsDoneInOrderAndEachPieceToItsEnd()
    {
        QString log;
        platform::Lane lane;
        lane.postSteps([&] { return log.append('a').size() == 3; });
        lane.post([&] { log += 'b'; });
        lane.postSteps([&] { return log.append('c').size() == 6; });
        lane.finish();
        QCOMPARE(log, "aaabcc");
    }

    void workIsDoneUnaskedAndAlwaysOnOneThread()
    {
        std::array<std::atomic<QThread*>, 2> workers{};
        platform::Lane lane;
        for (std::atomic<QThread*>& worker : workers) {
            lane.post([&worker] { worker = QThread::currentThread(); });
            QTRY_VERIFY(worker.load() != nullptr);
        }
        QCOMPARE(workers[0].load(), workers[1].load());
        QCOMPARE(workers[0].load() != thread(), m_hasThreads);
    }

    void workMayPostMore()
    {
        QString log;
        platform::Lane lane;
        lane.post([&] {
            lane.post([&] { log += 'b'; });
            log += 'a';
        });
        lane.finish();
        QCOMPARE(log, "ab");
    }

    void aLaneFinishesItsWorkOnceBeforeItGoes()
    {
        int runs = 0;
        platform::Lane().post([&] { ++runs; });
        QCOMPARE(runs, 1);
        QCoreApplication::processEvents();
        QCOMPARE(runs, 1);
    }

private:
    bool m_hasThreads = false;
};

CORE_SUITE(LaneTest)
#include "LaneTest.moc"
