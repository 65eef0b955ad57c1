#include "Screens.h"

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

QList<QQuickItem*> controlsOn(const Driver& app)
{
    QQuickItem* root = app.window()->contentItem();
    return visibleItems(root, "QQuickControl") + visibleItems(root, "QQuickTextInput") +
           visibleItems(root, "QQuickTextEdit");
}

bool scrolls(const QQuickItem* item)
{
    return item && (item->inherits("QQuickFlickable") || scrolls(item->parentItem()));
}

QRectF placeOf(const QQuickItem* item)
{
    return item->mapRectToScene({QPointF(), item->size()});
}

} // namespace

class EveryScreenTest : public QObject {
    Q_OBJECT

private slots:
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
                // A button that only repeats what its card does is left to the pointer.
                const bool isEcho = !control->activeFocusOnTab() && reached.contains(control->parentItem());
                QVERIFY2(reached.contains(control) || !control->isEnabled() || isEcho, qPrintable(where));
            }
        });
    }

    void nothingIsClippedOrTooSmall_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("language");
        for (const QSize size : {QSize(360, 640), QSize(640, 360), QSize(700, 700), QSize(960, 680),
                                 QSize(1080, 1920), QSize(3840, 2160)}) {
            QTest::addRow("%dx%d", size.width(), size.height()) << size << "en";
        }
        QTest::newRow("360x640 in Korean") << QSize(360, 640) << "ko";
    }
    void nothingIsClippedOrTooSmall()
    {
        QFETCH(QSize, size);
        QFETCH(QString, language);
        Driver app(Device::Mouse, size);
        app.arcade().settings()->setLanguage(language);
        visitEveryScreen(app, [&](const QString& screen) {
            const QList<QQuickItem*> texts = visibleItems(app.window()->contentItem(), "QQuickText");
            for (QQuickItem* item : controlsOn(app) + texts) {
                const QByteArray where = (screen + ": " + item->property("text").toString()).toUtf8();
                const QRectF place = placeOf(item);
                QVERIFY2(place.left() >= 0 && place.right() <= size.width(), where);
                QVERIFY2(scrolls(item) || (place.top() >= 0 && place.bottom() <= size.height()), where);
                QVERIFY2(!item->property("truncated").toBool(), where);
                QVERIFY2(texts.contains(item) || (place.width() >= 44 && place.height() >= 44), where);
            }
        });
    }
};

QTEST_MAIN(EveryScreenTest)
#include "EveryScreenTest.moc"
