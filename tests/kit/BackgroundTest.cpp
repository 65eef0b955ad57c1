#include "Work.h"
#include "support/Suite.h"

#include <QThread>

#include <atomic>

using namespace dotcade;

namespace {

using StepCount = std::shared_ptr<std::atomic<int>>;

Job<int> sumUpTo(int last)
{
    int sum = 0;
    for (int number = 1; number <= last; ++number) {
        sum += number;
        co_await Pause();
    }
    co_return sum;
}

Job<int> countForEver(StepCount steps)
{
    while (true) {
        ++*steps;
        co_await Pause();
    }
}

} // namespace

class BackgroundTest : public QObject {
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
    void cleanup()
    {
        platform::awaitBackground();
        QCOMPARE(backgroundTasks(), 0);
    }

    void aResultArrivesLaterOnTheThreadThatAsked()
    {
        QList<QThread*> threads;
        inBackground(this, QThread::currentThread, [&](QThread* worker) {
            threads = {worker, QThread::currentThread()};
        });
        QVERIFY(threads.isEmpty());
        QCOMPARE(backgroundTasks(), 1);
        QTRY_COMPARE(threads.size(), 2);
        QCOMPARE(threads[0] != thread(), m_hasThreads);
        QCOMPARE(threads[1], thread());
    }

    void aJobIsRunToItsEnd()
    {
        int sum = 0;
        inBackground(this, std::bind_front(sumUpTo, 100), [&](int result) { sum = result; });
        QTRY_COMPARE(sum, 5050);
    }

    void aCoroutineKeepsWhatItCaptured()
    {
        QString text;
        inBackground(
            this,
            [unit = QString("dots")]() -> Job<QString> {
                const int sum = co_await sumUpTo(4);
                co_return QString::number(sum) + ' ' + unit;
            },
            [&](const QString& result) { text = result; });
        QTRY_COMPARE(text, "10 dots");
    }

    void theEndOfTheContextStopsAndFreesAJob()
    {
        const auto steps = std::make_shared<std::atomic<int>>(0);
        std::optional<QObject> context;
        inBackground(&context.emplace(), std::bind_front(countForEver, steps),
                     [](int) { QFAIL("It ended"); });
        QTRY_VERIFY(*steps > 10);
        context.reset();
        QCOMPARE(backgroundTasks(), 0);
        QTRY_COMPARE(steps.use_count(), 1);
    }

    void aResultOnItsWayIsDroppedWithItsContext()
    {
        Steps steps;
        setBackgroundRunner([&](Steps given) { steps = std::move(given); });
        std::optional<QObject> context;
        inBackground(
            &context.emplace(), [] { return 1; }, [](int) { QFAIL("It arrived"); });
        QVERIFY(steps());
        context.reset();
        QCoreApplication::processEvents();
    }

    void aResultMayEndItsOwnContext()
    {
        std::optional<QObject> context;
        inBackground(
            &context.emplace(), [] { return 1; }, [&](int) { context.reset(); });
        QTRY_VERIFY(!context);
    }

    void jobsOnOneThreadTakeTurns()
    {
        platform::chooseWorkForm(platform::WorkForm::OneThread);
        QObject context;
        int sum = 0;
        inBackground(&context, std::bind_front(countForEver, std::make_shared<std::atomic<int>>(0)),
                     [](int) {});
        inBackground(&context, std::bind_front(sumUpTo, 10), [&](int result) { sum = result; });
        QTRY_COMPARE(sum, 55);
        QCOMPARE(backgroundTasks(), 1);
    }

private:
    bool m_hasThreads = false;
};

CORE_SUITE(BackgroundTest)
#include "BackgroundTest.moc"
