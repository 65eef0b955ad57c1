#include "core/Job.h"

#include "support/Suite.h"

#include <memory>
#include <stdexcept>

using namespace dotcade;

namespace {

/// Writes one letter in each step.
Job<int> spell(std::string word, std::string& page)
{
    for (const char letter : word) {
        page += letter;
        co_await Pause();
    }
    co_return static_cast<int>(word.size());
}

Job<int> spellThree(std::string& page)
{
    const int first = co_await spell("ab", page);
    const int second = co_await spell("", page);
    const int third = co_await spell("c", page);
    co_return 100 * first + 10 * second + third;
}

Job<int> failLater()
{
    co_await Pause();
    throw std::range_error("too far");
}

Job<int> plusOne(Job<int> job)
{
    co_return 1 + co_await job;
}

Job<int> holdForEver(std::shared_ptr<int> count)
{
    while (true) {
        ++*count;
        co_await Pause();
    }
}

Job<std::unique_ptr<int>> boxed(int number)
{
    co_return std::make_unique<int>(number);
}

} // namespace

class JobTest : public QObject {
    Q_OBJECT

private slots:
    void nothingRunsBeforeTheFirstStep()
    {
        std::string page;
        Job<int> job = spell("abc", page);
        QCOMPARE(page, "");
        QVERIFY(!job.step());
        QCOMPARE(page, "a");
        QCOMPARE(job.finish(), 3);
        QCOMPARE(page, "abc");
    }

    void aJobPausesWhereTheJobsThatItAwaitsDo()
    {
        std::string page;
        Job<int> job = plusOne(spellThree(page));
        while (!job.step()) {
            page += '|';
        }
        QCOMPARE(page, "a|b|c|");
        QCOMPARE(job.finish(), 202);
    }

    void anExceptionPassesThroughTheJobsThatWait()
    {
        Job<int> job = plusOne(failLater());
        QVERIFY(!job.step());
        QVERIFY(job.step());
        QVERIFY_THROWS_EXCEPTION(std::range_error, job.finish());
    }

    void replacingAJobCancelsAllThatItAwaits()
    {
        const auto count = std::make_shared<int>(0);
        Job<int> job = plusOne(holdForEver(count));
        QVERIFY(!job.step() && !job.step());
        QCOMPARE(count.use_count(), 2);
        job = failLater();
        QCOMPARE(count.use_count(), 1);
        QCOMPARE(*count, 2);
    }

    void aResultNeedNotBeCopyable() { QCOMPARE(*boxed(7).finish(), 7); }
};

CORE_SUITE(JobTest)
#include "JobTest.moc"
