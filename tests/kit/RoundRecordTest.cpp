#include "core/RoundRecord.h"
#include "kit/Property.h"
#include "support/Suite.h"

#include <climits>

using namespace dotcade;
using namespace dotcade::testing;

namespace {

using Kind = FormatError::Kind;

/// The example in docs/formats.md.
RoundRecord example()
{
    return {.game = "a", .mode = "b", .seed = 5, .commands = {{1000, {1, {3, -1}}}}, .elapsed = 1500};
}

RoundRecord anyRecord()
{
    RoundRecord record{.game = "az-09",
                       .mode = std::string(anyBetween(1, 32), 'm'),
                       .rulesVersion = anyBetween(1, 1000),
                       .seed = *rc::gen::arbitrary<Seed>()};
    for (int left = anyBetween(0, 12); left > 0; --left) {
        record.elapsed += anyBetween(0, 1) * anyBetween(0, 100'000);
        Command command{.verb = *rc::gen::arbitrary<int>()};
        command.args = *rc::gen::container<std::vector<int>>(anyBetween(0, 5), rc::gen::arbitrary<int>());
        record.commands.push_back({record.elapsed, command});
    }
    record.elapsed += anyBetween(0, 5000);
    return record;
}

std::optional<Kind> refusal(const Bytes& bytes)
{
    try {
        decodeRecord(bytes);
        return {};
    } catch (const FormatError& error) {
        return error.kind();
    }
}

} // namespace

class RoundRecordTest : public QObject {
    Q_OBJECT

private slots:
    void bitsGoMostSignificantFirst()
    {
        BitWriter out;
        out.write(0b101, 3);
        out.writeGolomb(0);    // 1
        out.writeGolomb(4);    // 00101
        out.writeGolomb(3, 2); // 111
        QCOMPARE(out.bytes(), (Bytes{0b1011'0010, 0b1111'0000}));
    }

    void bitsReadBackAsWritten()
    {
        checkProperty([](std::uint64_t bits, std::uint32_t number) {
            const int width = anyBetween(1, 64);
            const int order = anyBetween(0, 11);
            BitWriter out;
            out.write(bits >> (64 - width), width);
            out.writeGolomb(number, order);
            BitReader in(out.bytes());
            const std::uint64_t bitsRead = in.read(width);
            const std::uint64_t numberRead = in.readGolomb(order);
            RC_ASSERT(bitsRead == bits >> (64 - width));
            RC_ASSERT(numberRead == number);
            RC_ASSERT(in.bitsLeft() < 8U);
        });
    }

    void aGolombCodeHasAtMostFortyBits()
    {
        constexpr std::uint64_t Largest = (std::uint64_t{1} << 41) - 2;
        BitWriter out;
        out.writeGolomb(Largest);
        out.writeGolomb(Largest + 1);
        BitReader in(out.bytes());
        QCOMPARE(in.readGolomb(), Largest);
        QVERIFY_THROWS_EXCEPTION(FormatError, in.readGolomb());
    }

    void theEncodingNeverChanges()
    {
        const QByteArray golden = QByteArray::fromHex("01 90 24 15 00 00 00 05 86 ad 2b e8 ed 3e 80");
        const Bytes bytes(golden.begin(), golden.end());
        QCOMPARE(encode(example()), bytes);
        QCOMPARE(decodeRecord(bytes), example());
    }

    void anyRecordReadsBack()
    {
        checkProperty([] {
            const RoundRecord record = anyRecord();
            RC_ASSERT(decodeRecord(encode(record)) == record);
        });
    }

    void aRecordAtEveryLimitReadsBack()
    {
        RoundRecord record{.game = std::string(32, 'z'),
                           .mode = "-",
                           .rulesVersion = INT_MAX,
                           .seed = UINT64_MAX,
                           .commands = std::vector<TimedCommand>(200'000),
                           .elapsed = 86'400'000};
        record.commands.front().command = {INT_MIN, std::vector(64, INT_MIN)};
        record.commands.back() = {record.elapsed, {INT_MAX, {INT_MAX, INT_MAX}}};
        QCOMPARE(decodeRecord(encode(record)), record);
    }

    void oneStepPastALimitIsRefused()
    {
        const auto refusalAfter = [](const auto& change) {
            RoundRecord record = example();
            change(record);
            return refusal(encode(record));
        };
        QCOMPARE(refusalAfter([](auto& record) { record.elapsed = 86'400'001; }), Kind::TooLong);
        QCOMPARE(refusalAfter([](auto& record) { record.commands.resize(200'001, record.commands[0]); }),
                 Kind::TooManyCommands);
        QCOMPARE(refusalAfter([](auto& record) { record.commands[0].command.args.resize(65); }),
                 Kind::Damaged);
        QCOMPARE(refusalAfter([](auto& record) { record.game.assign(33, 'a'); }), Kind::Damaged);
        QCOMPARE(refusalAfter([](auto& record) { record.game = "A"; }), Kind::Damaged);
        QCOMPARE(refusalAfter([](auto& record) { record.mode = ""; }), Kind::Damaged);
    }

    void aNewerFormatIsToldFromDamage()
    {
        Bytes bytes = encode(example());
        bytes[0] = RoundRecord::FormatVersion + 1;
        QCOMPARE(refusal(bytes), Kind::NewerFormat);
        bytes[0] = 0;
        QCOMPARE(refusal(bytes), Kind::Damaged);
    }

    void missingAndExtraBytesAreDamage()
    {
        checkProperty([] {
            Bytes bytes = encode(anyRecord());
            const Bytes cut(bytes.begin(), bytes.end() - anyBetween(1, static_cast<int>(bytes.size())));
            bytes.push_back(0);
            RC_ASSERT(refusal(cut) == Kind::Damaged);
            RC_ASSERT(refusal(bytes) == Kind::Damaged);
        });
    }

    void aFlippedBitIsRefusedOrGivesASoundRecord()
    {
        checkProperty([] {
            Bytes bytes = encode(anyRecord());
            const auto bit = anyBetween<std::size_t>(0, bytes.size() * 8 - 1);
            bytes[bit / 8] ^= 1U << bit % 8;
            if (!refusal(bytes)) {
                const RoundRecord record = decodeRecord(bytes);
                RC_ASSERT(isValidId(record.game) && isValidId(record.mode));
                RC_ASSERT(std::ranges::is_sorted(record.commands, {}, &TimedCommand::at));
                RC_ASSERT(decodeRecord(encode(record)) == record);
            }
        });
    }

    void idsAreLowerCaseLettersDigitsAndHyphens()
    {
        QVERIFY(isValidId("go-no-go2"));
        QVERIFY(isValidId(std::string(32, 'a')));
        QVERIFY(!isValidId(std::string(33, 'a')));
        for (const char* id : {"", "Go", "go go", "go_go", "é"}) {
            QVERIFY2(!isValidId(id), id);
        }
    }
};

CORE_SUITE(RoundRecordTest)
#include "RoundRecordTest.moc"
