#pragma once

#include <QString>

namespace dotcade {

/// Keeps a game's own remembered settings.
class Preferences {
public:
    virtual ~Preferences() = default;

    /// The stored number, or `fallback` if it is missing, not a number or out of range.
    virtual int number(const QString& key, int low, int high, int fallback) const = 0;
    virtual void setNumber(const QString& key, int value) = 0;
};

} // namespace dotcade
