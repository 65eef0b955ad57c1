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

private slots:
    void nothingIsClippedOrTooSmall_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("language");
        for (const QSize size : {QSize(360, 640), QSize(640, 360), QSize(700, 700), QSize(960, 680),
                                 QSize(1080, 1920), QSize(3840, 2160)}) {
            QTest::addRow("%dx%d", size.width(), size.height()) << size << "en";
        }
        QTest::newRow("360x640 in Korean") << QSize(360, 640) << "ko";
        QTest::newRow("960x680 in Korean") << QSize(960, 680) << "ko";
    }
    void nothingIsClippedOrTooSmall()
    {
        QFETCH(QSize, size);
        QFETCH(QString, language);
        Driver app(Device::Mouse, size);
        app.arcade().settings()->setLanguage(language);
        app.window()->contentItem()->setOpacity(0); // It is laid out all the same, and drawing 4K is slow.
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

GUI_SUITE(LayoutTest)
#include "LayoutTest.moc"
