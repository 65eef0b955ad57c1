#include "web/Mirror.h"

#include "web/Bridge.h"
#include "web/Fonts.h"

#include <QGuiApplication>
#include <QQuickItem>
#include <private/qguiapplication_p.h>
#include <qpa/qplatformaccessibility.h>
#include <qpa/qplatformintegration.h>

namespace dotcade::platform {

namespace {

/// A reader cannot follow faster changes, and describing them would take time from the frames.
constexpr std::chrono::milliseconds RefreshDelay(250);

QString ariaRoleOf(QAccessible::Role role)
{
    static const QHash<QAccessible::Role, QString> roles = {
        {QAccessible::Button, "button"},        {QAccessible::Canvas, "application"},
        {QAccessible::Cell, "button"},          {QAccessible::Chart, "application"},
        {QAccessible::CheckBox, "checkbox"},    {QAccessible::Dialog, "dialog"},
        {QAccessible::EditableText, "textbox"}, {QAccessible::Graphic, "img"},
        {QAccessible::Heading, "heading"},      {QAccessible::Indicator, "img"},
        {QAccessible::ListItem, "button"},      {QAccessible::Pane, "region"},
        {QAccessible::ProgressBar, "img"},      {QAccessible::RadioButton, "radio"},
        {QAccessible::Slider, "slider"},        {QAccessible::StaticText, "paragraph"}};
    return roles.value(role, "group");
}

/// A field takes presses from Qt, so it must not reach beyond a list that has scrolled it away.
QRectF visiblePartOf(const QQuickItem& item)
{
    QRectF part = item.mapRectToScene({QPointF(), item.size()});
    for (const QQuickItem* above = item.parentItem(); above; above = above->parentItem()) {
        if (above->clip()) {
            part &= above->mapRectToScene(above->clipRect());
        }
    }
    return part;
}

QJsonObject describeField(const QQuickItem& field)
{
    return {{"text", field.property("text").toString()},
            {"hint", field.property("ghostText").toString()},
            {"longest", field.property("maximumLength").toInt()},
            {"isOneLine", field.inherits("QQuickTextInput")},
            {"takesLines", field.property("takesLines").toBool()},
            {"isReadOnly", field.property("readOnly").toBool()},
            {"colour", field.property("color").value<QColor>().name()},
            {"fontSize", field.property("font").value<QFont>().pixelSize()}};
}

QJsonArray describeChildren(const QAccessibleInterface& parent);

QJsonObject describe(QAccessibleInterface& node, const QQuickItem& item)
{
    const QAccessible::State state = node.state();
    const bool isField = node.role() == QAccessible::EditableText;
    const QRectF box = isField ? visiblePartOf(item) : item.mapRectToScene({QPointF(), item.size()});
    QJsonObject description{
        {"id", qint64{QAccessible::uniqueId(&node)}},
        {"role", ariaRoleOf(node.role())},
        {"name", node.text(QAccessible::Name)},
        {"description", node.text(QAccessible::Description)},
        {"box", QJsonArray{qRound(box.x()), qRound(box.y()), qRound(box.width()), qRound(box.height())}},
        {"hasFocus", item.hasActiveFocus()},
        {"isEnabled", item.isEnabled()},
        {"isChecked", static_cast<bool>(state.checked)},
        {"children", isField ? QJsonArray() : describeChildren(node)}};
    noteText(node.text(QAccessible::Name));
    if (isField) {
        description["field"] = describeField(item);
        noteText(item.property("text").toString());
    } else if (const QAccessibleValueInterface* range = node.valueInterface()) {
        description["range"] = QJsonArray::fromVariantList(
            {range->minimumValue(), range->currentValue(), range->maximumValue()});
    }
    return description;
}

QJsonArray describeChildren(const QAccessibleInterface& parent)
{
    QJsonArray children;
    for (int index = 0, count = parent.childCount(); index < count; ++index) {
        QAccessibleInterface* child = parent.child(index);
        const auto* item = child ? qobject_cast<QQuickItem*>(child->object()) : nullptr;
        if (item && item->isVisible() && child->role() != QAccessible::ScrollBar) {
            children.append(describe(*child, *item));
        }
    }
    return children;
}

/// The element may outlive its item by a moment.
void onItem(const QString& event,
            const std::function<void(QAccessibleInterface&, QQuickItem&, const QJsonObject&)>& act)
{
    bridge::listen(event, [act](const QJsonObject& details) {
        QAccessibleInterface* node = QAccessible::accessibleInterface(details["id"].toInteger());
        if (auto* item = node ? qobject_cast<QQuickItem*>(node->object()) : nullptr;
            item && item->isVisible()) {
            act(*node, *item, details);
        }
    });
}

/// This takes the place of Qt's own handler, so nothing reaches Qt's mirror.
void announce([[maybe_unused]] QAccessibleEvent* event)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    if (event->type() == QAccessible::Announcement) {
        bridge::call("announce", static_cast<QAccessibleAnnouncementEvent*>(event)->message());
    }
#endif
}

} // namespace

Mirror::Mirror(QQuickWindow& window) : QObject(&window), m_window(window)
{
    // A page cannot tell whether a screen reader is listening.
    QAccessible::installUpdateHandler(announce);
    QGuiApplicationPrivate::platformIntegration()->accessibility()->setActive(true);

    m_refresh.setSingleShot(true);
    m_refresh.callOnTimeout(this, &Mirror::refresh);
    connect(&window, &QQuickWindow::activeFocusItemChanged, this, [this] { m_refresh.start(0); });
    connect(&window, &QQuickWindow::frameSwapped, this, [this] {
        const QQuickItem* focus = m_window.activeFocusItem();
        if (focus && focus->flags().testFlag(QQuickItem::ItemAcceptsInputMethod)) {
            m_refresh.start(0); // The page's field can be seen, and must not trail behind.
        } else if (!m_refresh.isActive()) {
            m_refresh.start(RefreshDelay);
        }
    });

    onItem("press", [](QAccessibleInterface& node, QQuickItem&, const QJsonObject&) {
        node.actionInterface()->doAction(QAccessibleActionInterface::pressAction());
    });
    onItem("focus",
           [](QAccessibleInterface&, QQuickItem& item, const QJsonObject&) { item.forceActiveFocus(); });
    onItem("type", [this](QAccessibleInterface&, QQuickItem& item, const QJsonObject& details) {
        item.setProperty("text", details["text"].toString());
        m_shown = {}; // The page has changed, so even the same description is news to it.
    });
}

void Mirror::refresh()
{
    const QJsonArray items = describeChildren(*m_window.accessibleRoot());
    if (std::exchange(m_shown, items) != items) {
        bridge::call("mirror", items);
    }
}

} // namespace dotcade::platform
