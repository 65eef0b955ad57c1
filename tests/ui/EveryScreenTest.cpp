#include "Screens.h"
#include "support/Suite.h"

#include <QAccessible>
#include <QQuickWindow>

using namespace dotcade;
using namespace dotcade::testing;

namespace {

QString nameOf(QQuickItem* item)
{
    const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(item);
    return accessible ? accessible->text(QAccessible::Name) : QString();
}

/// The card or the list that an item is part of.
const QQuickItem* ownerOf(const QQuickItem* item)
{
    const QQuickItem* parent = item ? item->parentItem() : nullptr;
    return !parent || parent->inherits("QQuickAbstractButton") || parent->inherits("QQuickListView")
               ? parent
               : ownerOf(parent);
}

} // namespace

class EveryScreenTest : public QObject {
    Q_OBJECT

private slots:
    void inKoreanEveryScreenIsNamedAndNoNameHoldsAWordJoiner()
    {
        Driver app;
        app.arcade().settings()->setLanguage("ko");
        visitEveryScreen(app, [&](const QString& screen) {
            auto* top =
                app.window()->findChild<QQuickItem*>("screens")->property("currentItem").value<QQuickItem*>();
            QVERIFY2(!nameOf(top).isEmpty(), qPrintable(screen));
            QCOMPARE(app.names().filter("\u2060"), QStringList());
        });
    }

    void everyControlIsNamedAndReachedByTab()
    {
        Driver app;
        visitEveryScreen(app, [&](const QString& screen) {
            QVERIFY2(app.find("Sound"), qPrintable(screen));
            const QList<QQuickItem*> controls = controlsOn(app);
            QSet<QQuickItem*> reached;
            for (qsizetype press = 0; press < controls.size() + 4; ++press) {
                QTest::keyClick(app.window(), Qt::Key_Tab);
                reached.insert(app.window()->activeFocusItem());
            }
            for (QQuickItem* control : controls) {
                const QString where =
                    screen + ": " + control->metaObject()->className() + ' ' + nameOf(control);
                QVERIFY2(!nameOf(control).isEmpty(), qPrintable(where));
                // A button that only repeats what its card does is left to the pointer, and the arrow keys
                // move between the rows of a list.
                const QQuickItem* owner = ownerOf(control);
                const bool isEcho =
                    owner && !control->activeFocusOnTab() && std::ranges::any_of(reached, [&](auto* item) {
                        return item == owner || ownerOf(item) == owner;
                    });
                QVERIFY2(reached.contains(control) || !control->isEnabled() || isEcho, qPrintable(where));
            }
        });
    }
};

GUI_SUITE(EveryScreenTest)
#include "EveryScreenTest.moc"
