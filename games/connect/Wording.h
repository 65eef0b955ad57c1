#pragma once

#include "rules/Reason.h"

#include <QCoreApplication>

namespace dotcade::connect {

/// Puts a hint, and the board's dots and paths, into words.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    static QString reason(const Reason& reason);
    static QString colour(Colour colour);
    /// These two name a cell for a screen reader. The colour may also be Anchor or NoDot.
    static QString content(Colour colour, bool isOnIce = false);
    static QString cell(Cell cell, const QString& content);
    /// A path for those who cannot see it.
    static QString route(const Path& path);
    /// "reds"
    static QString dots(Colour colour);
};

} // namespace dotcade::connect
