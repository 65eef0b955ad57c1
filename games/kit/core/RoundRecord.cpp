#include "core/RoundRecord.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

namespace dotcade {
namespace {

using Kind = FormatError::Kind;

constexpr std::string_view IdAlphabet = "abcdefghijklmnopqrstuvwxyz0123456789-";
constexpr int IdLetterBits = 6;
constexpr int GapOrder = 11; // People leave about two seconds between commands.
constexpr int CountOrder = 2;

void require(bool condition, const char* otherwise, Kind kind = Kind::Damaged)
{
    if (!condition) {
        throw FormatError(kind, otherwise);
    }
}

int checkedInt(std::int64_t value)
{
    require(std::in_range<int>(value), "a number is too large");
    return static_cast<int>(value);
}

/// Numbers of one kind, each stored as its distance from the lowest in as few bits as the highest needs.
class Column {
public:
    void include(std::int64_t value)
    {
        m_low = std::min(m_low, value);
        m_high = std::max(m_high, value);
        m_width = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(m_high - m_low)));
    }

    void writeHeader(BitWriter& out) const
    {
        out.writeGolomb(static_cast<std::uint64_t>(-m_low));
        out.writeGolomb(static_cast<std::uint64_t>(m_width));
    }

    void readHeader(BitReader& in)
    {
        m_low = -static_cast<std::int64_t>(in.readGolomb());
        const std::uint64_t width = in.readGolomb();
        require(width <= 32, "a number is too large");
        m_width = static_cast<int>(width);
    }

    void write(BitWriter& out, int value) const
    {
        out.write(static_cast<std::uint64_t>(value - m_low), m_width);
    }

    int read(BitReader& in) const { return checkedInt(m_low + static_cast<std::int64_t>(in.read(m_width))); }

private:
    std::int64_t m_low = 0;
    std::int64_t m_high = 0;
    int m_width = 0;
};

/// A first argument is often a place and the rest small steps from it, so the two are sized apart.
struct Columns {
    Column verbs;
    Column firstArgs;
    Column laterArgs;

    Column& argument(std::size_t position) { return position == 0 ? firstArgs : laterArgs; }
};

void writeId(BitWriter& out, const std::string& id)
{
    out.writeGolomb(id.size(), 3);
    for (const char letter : id) {
        out.write(IdAlphabet.find(letter), IdLetterBits);
    }
}

std::string readId(BitReader& in)
{
    const std::uint64_t length = in.readGolomb(3);
    require(length > 0 && length <= RoundRecord::MaxIdLength, "an id has the wrong length");
    std::string id(length, ' ');
    for (char& letter : id) {
        const std::uint64_t index = in.read(IdLetterBits);
        require(index < IdAlphabet.size(), "an id has an unknown letter");
        letter = IdAlphabet[index];
    }
    return id;
}

Millis readTimeAfter(BitReader& in, Millis previous)
{
    const Millis time = previous + static_cast<Millis>(in.readGolomb(GapOrder));
    require(time <= RoundRecord::MaxElapsed, "it claims to last too long", Kind::TooLong);
    return time;
}

Command readCommand(BitReader& in, Columns& columns)
{
    Command command{.verb = columns.verbs.read(in)};
    const std::uint64_t count = in.readGolomb(CountOrder);
    require(count <= RoundRecord::MaxArguments, "a command has too many arguments");
    command.args.reserve(count);
    for (std::size_t position = 0; position < count; ++position) {
        command.args.push_back(columns.argument(position).read(in));
    }
    return command;
}

} // namespace

bool isValidId(std::string_view id)
{
    return !id.empty() && id.size() <= RoundRecord::MaxIdLength &&
           id.find_first_not_of(IdAlphabet) == std::string_view::npos;
}

Bytes encode(const RoundRecord& record)
{
    Columns columns;
    for (const auto& [at, command] : record.commands) {
        columns.verbs.include(command.verb);
        for (std::size_t position = 0; position < command.args.size(); ++position) {
            columns.argument(position).include(command.args[position]);
        }
    }

    BitWriter out;
    out.write(RoundRecord::FormatVersion, 8);
    writeId(out, record.game);
    writeId(out, record.mode);
    out.writeGolomb(static_cast<std::uint64_t>(record.rulesVersion));
    out.writeGolomb(record.seed >> 32);
    out.write(record.seed, 32);
    out.writeGolomb(record.commands.size(), 5);
    for (const Column* column : {&columns.verbs, &columns.firstArgs, &columns.laterArgs}) {
        column->writeHeader(out);
    }

    Millis previous = 0;
    for (const auto& [at, command] : record.commands) {
        out.writeGolomb(static_cast<std::uint64_t>(at - previous), GapOrder);
        previous = at;
        columns.verbs.write(out, command.verb);
        out.writeGolomb(command.args.size(), CountOrder);
        for (std::size_t position = 0; position < command.args.size(); ++position) {
            columns.argument(position).write(out, command.args[position]);
        }
    }
    out.writeGolomb(static_cast<std::uint64_t>(record.elapsed - previous), GapOrder);
    return out.bytes();
}

RoundRecord decodeRecord(std::span<const std::uint8_t> bytes)
{
    BitReader in(bytes);
    const std::uint64_t version = in.read(8);
    require(version > 0, "it has no format version");
    require(version <= RoundRecord::FormatVersion, "its format is newer", Kind::NewerFormat);

    RoundRecord record;
    record.game = readId(in);
    record.mode = readId(in);
    record.rulesVersion = checkedInt(static_cast<std::int64_t>(in.readGolomb()));
    const std::uint64_t seedHigh = in.readGolomb();
    require(seedHigh <= std::numeric_limits<std::uint32_t>::max(), "a number is too large");
    record.seed = seedHigh << 32 | in.read(32);
    const std::uint64_t count = in.readGolomb(5);
    require(count <= RoundRecord::MaxCommands, "it has too many commands", Kind::TooManyCommands);

    Columns columns;
    for (Column* column : {&columns.verbs, &columns.firstArgs, &columns.laterArgs}) {
        column->readHeader(in);
    }
    record.commands.reserve(std::min<std::uint64_t>(count, in.bitsLeft()));
    Millis time = 0;
    for (std::uint64_t index = 0; index < count; ++index) {
        time = readTimeAfter(in, time);
        record.commands.push_back({time, readCommand(in, columns)});
    }
    record.elapsed = readTimeAfter(in, time);
    require(in.bitsLeft() < 8, "it goes on after its end");
    return record;
}

} // namespace dotcade
