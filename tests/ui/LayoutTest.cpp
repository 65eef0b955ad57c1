#include "Screens.h"
#include "support/Suite.h"

using namespace dotcade;
using namespace dotcade::testing;

namespace {

bool scrolls(const QQuickItem* item)
{
    return item && (item->inherits("QQuickFlickable") || scrolls(item->parentItem()));
}

QRectF placeOf(const QQuickItem* item)
{
    return item->mapRectToScene({QPointF(), item->size()});
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

    static void checkFit(const Driver& app, const QString& screen)
    {
        const QSize size = app.window()->size();
        QList<QQuickItem*> texts = visibleItems(app.window()->contentItem(), "QQuickText");
        // Points that are floating up keep their course through a resize.
        texts.removeIf(
            [](const QQuickItem* text) { return text->property("text").toString().startsWith('+'); });
        for (QQuickItem* item : controlsOn(app) + texts) {
            const QByteArray where = QString("%1 at %2x%3: %4")
                                         .arg(screen)
                                         .arg(size.width())
                                         .arg(size.height())
                                         .arg(item->property("text").toString())
                                         .toUtf8();
            const QRectF place = placeOf(item);
            QVERIFY2(place.left() >= 0 && place.right() <= size.width(), where);
            QVERIFY2(scrolls(item) || (place.top() >= 0 && place.bottom() <= size.height()), where);
            QVERIFY2(!item->property("truncated").toBool(), where);
            QVERIFY2(texts.contains(item) || (place.width() >= 44 && place.height() >= 44), where);
        }
    }

private slots:
    /// Each screen is resized while it is shown, and the Driver fails on any QML warning.
    void nothingIsClippedOrTooSmallAtAnySize_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QList<QSize>>("sizes");
        QTest::newRow("English") << "en" << QList<QSize>{{640, 360},   {700, 700},   {960, 680},
                                                         {1080, 1920}, {3840, 2160}, {360, 640}};
        QTest::newRow("Korean") << "ko" << QList<QSize>{{360, 640}, {960, 680}};
    }
    void nothingIsClippedOrTooSmallAtAnySize()
    {
        QFETCH(QString, language);
        QFETCH(QList<QSize>, sizes);
        Driver app(Device::Mouse, sizes.last());
        app.arcade().settings()->setLanguage(language);
        app.window()->contentItem()->setOpacity(0); // It is laid out all the same, and drawing 4K is slow.
        visitEveryScreen(app, [&](const QString& screen) {
            checkFit(app, screen + " as it opens");
            for (const QSize size : sizes) {
                app.window()->resize(size);
                app.settle();
                checkFit(app, screen);
            }
        });
    }

    void theWholeLauncherFitsASmallScreen()
    {
        Driver app(Device::Touch, {800, 480});
        for (const char* mode : {"moves", "timed"}) {
            app.open("connect", mode);
            playFor(app, 5000);
            app.arcade().back();
        }
        QVERIFY(app.find("Today's challenge") && app.find("Unfinished rounds"));
        for (const QQuickItem* control : controlsOn(app)) {
            QCOMPARE_LE(placeOf(control).bottom(), 480);
        }
    }
};

GUI_SUITE(LayoutTest)
#include "LayoutTest.moc"
