#include "ShareCode.h"

#include "ExchangeError.h"
#include "Text.h"

#include <QtEndian>

#include <array>
#include <optional>

namespace dotcade {
namespace {

constexpr std::string_view Marker = "DCADE";
constexpr std::string_view Alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int SymbolBits = 5;
/// Each one may claim the whole text as its length, so their number bounds the work.
constexpr int MostMarkers = 8;

/// The value of each ASCII character as a symbol, or -1.
constexpr auto SymbolValues = [] {
    std::array<int, 128> values{};
    values.fill(-1);
    const auto allow = [&](char letter, int value) {
        values[static_cast<quint8>(letter)] = value;
        values[static_cast<std::size_t>(letter | 0x20)] = value;
    };
    for (int value = 0; const char letter : Alphabet) {
        allow(letter, value++);
    }
    allow('O', 0);
    allow('I', 1);
    allow('L', 1);
    return values;
}();

quint32 crc32(QByteArrayView bytes)
{
    static constexpr auto Table = [] {
        std::array<quint32, 256> table{};
        for (quint32 byte = 0; byte < table.size(); ++byte) {
            table[byte] = byte;
            for (int bit = 0; bit < 8; ++bit) {
                table[byte] = (table[byte] >> 1) ^ ((table[byte] & 1) != 0 ? 0xEDB88320 : 0);
            }
        }
        return table;
    }();
    quint32 crc = 0xFFFFFFFF;
    for (const char byte : bytes) {
        crc = Table[(crc ^ static_cast<quint8>(byte)) & 0xFF] ^ (crc >> 8);
    }
    return ~crc;
}

QByteArray checksum(char versionDigit, const QByteArray& record)
{
    QByteArray bytes(sizeof(quint32), 0);
    qToBigEndian(crc32(versionDigit + record), bytes.data());
    return bytes;
}

/// The text with nothing but symbols left, each in its one proper spelling.
std::string symbolsIn(QStringView text)
{
    constexpr char16_t FullWidthShift = u'Ａ' - u'A';
    std::string symbols;
    for (const QChar letter : text) {
        const bool isFullWidth = letter >= u'０' && letter <= u'ｚ';
        const auto ascii = static_cast<std::size_t>(letter.unicode() - (isFullWidth ? FullWidthShift : 0));
        if (ascii < SymbolValues.size() && SymbolValues[ascii] >= 0) {
            symbols += Alphabet[static_cast<std::size_t>(SymbolValues[ascii])];
        }
    }
    return symbols;
}

/// Finds where the next version digit stands that follows a marker.
std::size_t findVersion(std::string_view symbols, std::size_t from)
{
    while ((from = symbols.find(Marker, from)) != std::string_view::npos) {
        from += Marker.size();
        if (from < symbols.size() && symbols[from] <= '9') {
            break;
        }
    }
    return from;
}

class SymbolReader {
public:
    explicit SymbolReader(std::string_view symbols) : m_symbols(symbols) {}

    /// Nothing if too few symbols are left.
    std::optional<QByteArray> read(qsizetype count)
    {
        if (count * 8 > std::ssize(m_symbols) * SymbolBits + m_bitCount) {
            return {};
        }
        QByteArray bytes(count, 0);
        for (char& byte : bytes) {
            for (; m_bitCount < 8; m_bitCount += SymbolBits) {
                m_bits = m_bits << SymbolBits |
                         static_cast<quint32>(SymbolValues[static_cast<quint8>(m_symbols.front())]);
                m_symbols.remove_prefix(1);
            }
            m_bitCount -= 8;
            byte = static_cast<char>(m_bits >> m_bitCount);
        }
        return bytes;
    }

    std::optional<qsizetype> readLength()
    {
        qsizetype length = 0;
        for (int shift = 0; shift < 28; shift += 7) {
            const std::optional<QByteArray> byte = read(1);
            if (!byte) {
                break;
            }
            length |= qsizetype{byte->front() & 0x7F} << shift;
            if ((byte->front() & 0x80) == 0) {
                return length;
            }
        }
        return {};
    }

    bool isPaddedWithZeros() const { return (m_bits & ((1U << m_bitCount) - 1)) == 0; }

private:
    std::string_view m_symbols;
    quint32 m_bits = 0;
    int m_bitCount = 0;
};

QByteArray lengthBytes(qsizetype length)
{
    QByteArray bytes;
    for (; length >= 0x80; length >>= 7) {
        bytes += static_cast<char>(length | 0x80);
    }
    return bytes + static_cast<char>(length);
}

} // namespace

QString ShareCode::write(const QByteArray& bytes, int version)
{
    const char digit = Alphabet[static_cast<std::size_t>(version)];
    std::string code = std::string(Marker) + digit + '-';
    quint32 bits = 0;
    int bitCount = 0;
    const QByteArray payload = lengthBytes(bytes.size()) + bytes + checksum(digit, bytes);
    for (const char byte : payload) {
        bits = bits << 8 | static_cast<quint8>(byte);
        for (bitCount += 8; bitCount >= SymbolBits; bitCount -= SymbolBits) {
            code += Alphabet[(bits >> (bitCount - SymbolBits)) % Alphabet.size()];
        }
    }
    if (bitCount > 0) {
        code += Alphabet[(bits << (SymbolBits - bitCount)) % Alphabet.size()];
    }
    return QString::fromStdString(code);
}

QString ShareCode::toLink(const QString& code, const QString& site)
{
    return site.isEmpty() ? code : site.section('#', 0, 0) + '#' + code;
}

QByteArray ShareCode::toFile(const QString& code)
{
    constexpr qsizetype LineLength = 72;
    QByteArray file;
    for (qsizetype start = 0; start < code.size(); start += LineLength) {
        file += QStringView(code).mid(start, LineLength).toLatin1() + '\n';
    }
    return file;
}

ShareCode::Content ShareCode::read(QStringView text)
{
    if (text.size() > MostMegabytes * 1'000'000) {
        throw ExchangeError(tr("The text is larger than the limit of %L1 MB.").arg(MostMegabytes));
    }
    const std::string symbols = symbolsIn(text);
    QString fault = tr("No code was found. A code begins with %1: check that part for a typo.")
                        .arg(write({}).section('-', 0, 0));
    std::size_t place = findVersion(symbols, 0);
    for (int tried = 0; tried < MostMarkers && place != std::string::npos; ++tried) {
        const char digit = symbols[place];
        SymbolReader reader(std::string_view(symbols).substr(place + 1));
        const std::optional<qsizetype> length = reader.readLength();
        const std::optional<QByteArray> record = length ? reader.read(*length) : std::nullopt;
        const std::optional<QByteArray> sum = record ? reader.read(sizeof(quint32)) : std::nullopt;
        if (!record || !sum) {
            fault = tr("The code is cut short or has a typo. Copy all of it again.");
        } else if (*sum != checksum(digit, *record) || !reader.isPaddedWithZeros() || digit == '0') {
            fault = tr("The code has a typo: its checksum does not match. Copy it again.");
        } else if (digit > Alphabet[InvitationVersion]) {
            throw ExchangeError(tr("This code needs a newer version of Dotcade."));
        } else {
            return {digit - '0', *record};
        }
        place = findVersion(symbols, place);
    }
    throw ExchangeError(fault);
}

ShareCode::Content ShareCode::readFile(const QByteArray& content)
{
    return read(QString::fromUtf8(toPlainUtf8(content, Marker.front())));
}

bool ShareCode::beginsIn(QStringView text)
{
    return findVersion(symbolsIn(text), 0) != std::string::npos;
}

} // namespace dotcade
