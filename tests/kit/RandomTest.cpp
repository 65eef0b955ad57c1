#include "core/Random.h"
#include "kit/Property.h"
#include "support/Suite.h"

#include <array>
#include <map>

using namespace dotcade;
using namespace dotcade::testing;

// Stored rounds replay only while the exact values here hold.
class RandomTest : public QObject {
    Q_OBJECT

private slots:
    void itIsSplitMix64()
    {
        Random random(1234567);
        for (const std::uint64_t expected :
             {6457827717110365317U, 3203168211198807973U, 9817491932198370423U}) {
            QCOMPARE(random.next(), expected);
        }
    }

    void rangesAreRemaindersOfThoseNumbers()
    {
        Random random(1234567);
        QCOMPARE(random.below(1000), 317);
        QCOMPARE(random.between(-50, 49), 23);
        QCOMPARE(random.between(7, 7), 7);
    }

    void aShuffleFillsPlacesFromTheBack()
    {
        // The draws are 1 of 4, 1 of 3 and 1 of 2.
        std::string letters = "abcd";
        Random(1234567).shuffle(letters);
        QCOMPARE(letters, std::string("acdb"));
    }

    void drawsStayInRange()
    {
        checkProperty([](Seed seed) {
            const int low = anyBetween(-1'000'000, 1'000'000);
            const int high = low + anyBetween(0, 5);
            const int drawn = Random(seed).between(low, high);
            RC_ASSERT(drawn >= low);
            RC_ASSERT(drawn <= high);
        });
    }

    void aShuffleKeepsItsItems()
    {
        checkProperty([](Seed seed, const std::vector<int>& items) {
            std::vector<int> shuffled = items;
            Random(seed).shuffle(shuffled);
            RC_ASSERT(std::ranges::is_permutation(shuffled, items));
        });
    }

    void everyOrderIsEquallyLikely()
    {
        Random random(1);
        std::map<std::array<int, 3>, int> counts;
        for (int shuffle = 0; shuffle < 60'000; ++shuffle) {
            std::array items{1, 2, 3};
            random.shuffle(items);
            ++counts[items];
        }
        QCOMPARE(counts.size(), 6U);
        for (const auto& [order, count] : counts) {
            QVERIFY(std::abs(count - 10'000) < 365); // Four standard deviations.
        }
    }
};

CORE_SUITE(RandomTest)
#include "RandomTest.moc"
