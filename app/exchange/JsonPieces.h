#pragma once

#include "core/Job.h"

#include <QJsonDocument>

namespace dotcade {

/// Cuts the lists of a JSON object into pieces that end between two entries. Qt's parser cannot pause, and
/// a long list would also take much memory as one tree.
class JsonPieces {
public:
    static Job<JsonPieces> cut(QByteArray text);

    /// Parses the object with the numbers of its pieces in place of each list's entries.
    QJsonDocument outline() const { return QJsonDocument::fromJson(m_outline + m_text.mid(m_start)); }
    /// Parses the entries of a piece as a list of their own. Like the outline, it is null if it is no JSON.
    QJsonDocument piece(int number) const;

private:
    explicit JsonPieces(QByteArray text) : m_text(std::move(text)) {}

    void read(char letter);
    void endPiece(char ending);

    QByteArray m_text;
    qsizetype m_at = 0;
    /// What lies before this is in the outline or in a piece.
    qsizetype m_start = 0;
    int m_depth = 0;
    bool m_isInString = false;
    bool m_isInList = false;
    QByteArray m_outline;
    QList<QByteArrayView> m_pieces;
};

} // namespace dotcade
