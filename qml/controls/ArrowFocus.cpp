#include "ArrowFocus.h"

#include <QQuickWindow>

namespace dotcade {
namespace {

/// Where the item would lie if the window were turned so that the arrow points to the right.
QRectF turnedPlaceOf(const QQuickItem& item, int arrow)
{
    const int degrees = arrow == Qt::Key_Up     ? 90
                        : arrow == Qt::Key_Left ? 180
                        : arrow == Qt::Key_Down ? 270
                                                : 0;
    return QTransform().rotate(degrees).mapRect(item.mapRectToScene(item.boundingRect()));
}

/// Parents come before their children, so a card wins a tie with what is on it.
void collectControls(const QQuickItem& parent, QList<QQuickItem*>& controls)
{
    for (QQuickItem* child : parent.childItems()) {
        if (child->isVisible() && child->isEnabled()) {
            if (child->activeFocusOnTab() && child->inherits("QQuickAbstractButton")) {
                controls.append(child);
            }
            collectControls(*child, controls);
        }
    }
}

} // namespace

bool ArrowFocus::step(QQuickItem* area, int key)
{
    const QQuickItem* focused = area->window()->activeFocusItem();
    if (key < Qt::Key_Left || key > Qt::Key_Down || !focused) {
        return false;
    }
    const QRectF from = turnedPlaceOf(*focused, key);
    QList<QQuickItem*> controls;
    collectControls(*area, controls);
    controls.removeIf(
        [&](const QQuickItem* control) { return turnedPlaceOf(*control, key).left() < from.right() - 1; });
    const auto nearest = std::ranges::min_element(controls, {}, [&](const QQuickItem* control) {
        const QRectF to = turnedPlaceOf(*control, key);
        const qreal aside = std::max({0.0, to.top() - from.bottom(), from.top() - to.bottom()});
        return std::tuple(aside > 0, to.left() - from.right() + aside,
                          std::abs(to.center().y() - from.center().y()));
    });
    if (nearest == controls.end()) {
        return false;
    }
    (*nearest)->forceActiveFocus(Qt::TabFocusReason);
    return true;
}

} // namespace dotcade
