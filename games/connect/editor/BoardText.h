#pragma once

#include "rules/draft/TypedBoard.h"

#include <QCoreApplication>

namespace dotcade::connect {

/// Reads a board as people type and paste it.
class BoardText {
    Q_DECLARE_TR_FUNCTIONS(BoardText)

public:
    static constexpr qsizetype Longest = 10'000;

    /// These two throw BoardError.
    static puzzle::Rows rowsIn(const QString& text);
    /// Gives the level's id, once everything on the board has fallen.
    static QString levelWith(const QString& text);

private:
    static QString describe(const puzzle::TypingFault& fault);
};

} // namespace dotcade::connect
