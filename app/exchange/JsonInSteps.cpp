#include "JsonInSteps.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace dotcade {

namespace {

/// Cuts the object's own lists out of the text, in pieces that end between two entries.
class ListCutter {
public:
    static constexpr qsizetype PieceSize = 32'000;

    explicit ListCutter(QByteArray text) : m_text(std::move(text)) {}

    /// Reads on for about one piece. Returns false at the end of the text.
    bool cut()
    {
        for (const qsizetype end = std::min(m_at + PieceSize, m_text.size()); m_at < end; ++m_at) {
            read(m_text.at(m_at));
        }
        return m_at < m_text.size();
    }

    /// The text, with the numbers of its pieces in place of each list's entries.
    QByteArray outline() const { return m_outline + m_text.mid(m_start); }
    /// Returns the entries of a piece as a list of their own.
    QByteArray piece(int number) const { return '[' + m_pieces[number].toByteArray() + ']'; }

private:
    void read(char letter)
    {
        if (m_isInString) {
            m_at += letter == '\\' ? 1 : 0;
            m_isInString = letter != '"';
        } else if (letter == '"') {
            m_isInString = true;
        } else if ((letter == '[' || letter == '{') && ++m_depth == 2 && letter == '[') {
            m_isInList = true;
            m_outline += m_text.mid(m_start, m_at + 1 - m_start);
            m_start = m_at + 1;
        } else if (letter == ']' || letter == '}') {
            if (--m_depth == 1 && std::exchange(m_isInList, false)) {
                endPiece(letter);
            }
        } else if (letter == ',' && m_isInList && m_depth == 2 && m_at - m_start > PieceSize) {
            endPiece(letter);
        }
    }

    void endPiece(char ending)
    {
        m_outline += QByteArray::number(m_pieces.size()) + ending;
        m_pieces.append(QByteArrayView(m_text).sliced(m_start, m_at - m_start));
        m_start = m_at + 1;
    }

    const QByteArray m_text;
    qsizetype m_at = 0;
    /// What lies before this is in the outline or in a piece.
    qsizetype m_start = 0;
    int m_depth = 0;
    bool m_isInString = false;
    bool m_isInList = false;
    QByteArray m_outline;
    QList<QByteArrayView> m_pieces;
};

} // namespace

Job<std::optional<QJsonObject>> parseInSteps(QByteArray text)
{
    ListCutter cutter(std::move(text));
    while (cutter.cut()) {
        co_await Pause();
    }
    const QJsonDocument outline = QJsonDocument::fromJson(cutter.outline());
    QJsonObject whole = outline.object();
    const QStringList keys = whole.keys();
    for (const QString& key : keys) {
        const QJsonArray pieces = outline[key].toArray();
        QJsonArray list;
        for (const QJsonValue number : pieces) {
            const QJsonDocument piece = QJsonDocument::fromJson(cutter.piece(number.toInt()));
            if (!piece.isArray()) {
                co_return std::nullopt;
            }
            for (const QJsonArray entries = piece.array(); const QJsonValue entry : entries) {
                list.append(entry);
            }
            co_await Pause();
        }
        if (outline[key].isArray()) {
            whole[key] = list;
        }
    }
    co_return outline.isObject() ? std::optional(whole) : std::nullopt;
}

} // namespace dotcade
