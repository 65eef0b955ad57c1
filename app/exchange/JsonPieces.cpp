#include "JsonPieces.h"

namespace dotcade {
namespace {

constexpr qsizetype PieceSize = 32'000;

} // namespace

Job<JsonPieces> JsonPieces::cut(QByteArray text)
{
    JsonPieces json(std::move(text));
    while (json.m_at < json.m_text.size()) {
        const qsizetype end = std::min(json.m_at + PieceSize, json.m_text.size());
        for (; json.m_at < end; ++json.m_at) {
            json.read(json.m_text.at(json.m_at));
        }
        co_await Pause();
    }
    co_return json;
}

QJsonDocument JsonPieces::piece(int number) const
{
    return QJsonDocument::fromJson('[' + m_pieces[number].toByteArray() + ']');
}

void JsonPieces::read(char letter)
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

void JsonPieces::endPiece(char ending)
{
    m_outline += QByteArray::number(m_pieces.size()) + ending;
    m_pieces.append(QByteArrayView(m_text).sliced(m_start, m_at - m_start));
    m_start = m_at + 1;
}

} // namespace dotcade
