#pragma once

#include <QKeyEvent>

/// A key's *place* is the letter that a US keyboard has there. It is the same under every layout.
namespace dotcade {

/// The event's own key, for one that is not among the letters or does not say where it lies.
Qt::Key placeOf(const QKeyEvent& event);

/// The letter that the player's layout has in that place, or the place's own if that is not a Latin one.
QString letterAt(Qt::Key place);

} // namespace dotcade
