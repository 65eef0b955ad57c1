#include "Speech.h"

#include "host/Announcer.h"

#include <QAccessibleObject>

namespace dotcade {
namespace {

#if QT_VERSION < QT_VERSION_CHECK(6, 8, 0)
/// Before Qt had announcements, Orca spoke only of a notification that appears. This one is never drawn.
class Notification : public QAccessibleObject {
public:
    Notification(QWindow& window, QString text)
        : QAccessibleObject(new QObject(&window)), m_window(window), m_text(std::move(text))
    {
        QTimer::singleShot(std::chrono::seconds(30), object(),
                           &QObject::deleteLater); // Long after it is read.
    }

    QAccessible::Role role() const override { return QAccessible::Notification; }
    QAccessible::State state() const override { return {}; }
    QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Name ? m_text : QString();
    }
    QAccessibleInterface* parent() const override { return m_window.accessibleRoot(); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }

private:
    QWindow& m_window;
    QString m_text;
};
#endif

} // namespace

Speech::Speech(QWindow& window) : m_window(window)
{
    // A reader stops speaking when the focus moves, so let that happen first.
    m_soon.setSingleShot(true);
    m_soon.setInterval(80);
    connect(&m_soon, &QTimer::timeout, this, &Speech::speak);
    connect(&Announcer::instance(), &Announcer::said, this, &Speech::collect);
}

void Speech::collect(const QString& text)
{
    if (QAccessible::isActive() && !m_waiting.contains(text)) {
        m_waiting.append(text);
        if (!m_soon.isActive()) {
            m_soon.start();
        }
    }
}

void Speech::speak()
{
    const QString text = std::exchange(m_waiting, {}).join(". ").replace('\n', ". ").replace(".. ", ". ");
#if QT_VERSION < QT_VERSION_CHECK(6, 8, 0)
    auto* notification = new Notification(m_window, text);
    QAccessible::registerAccessibleInterface(notification); // Qt deletes it with its object.
    QAccessibleEvent event(notification, QAccessible::ObjectShow);
#else
    QAccessibleAnnouncementEvent event(&m_window, text);
#endif
    QAccessible::updateAccessibility(&event);
}

} // namespace dotcade
