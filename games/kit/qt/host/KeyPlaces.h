#pragma once

#include <QKeyEvent>

/// A key's *place* is the letter that a US keyboard has there. It is the same under every layout.
namespace dotcade {

/// Returns the event's own key if that is not among the letters, or does not say where it lies.
Qt::Key placeOf(const QKeyEvent& event);

/// Returns the letter that the player's layout has in that place, or the place's own if that is not Latin.
QString letterAt(Qt::Key place);

/// The platform says how it numbers keys and what they type. Until it does, the keyboard is a US one.
struct Keyboard {
    Qt::Key (*placeOf)(const QKeyEvent& event);
    Qt::Key (*keyAt)(Qt::Key place);
};
void setKeyboard(Keyboard keyboard);

} // namespace dotcade
