#include "Screens.h"
#include "support/StoreRig.h"
#include "support/Suite.h"

using namespace dotcade;
using namespace dotcade::testing;

namespace {

bool scrolls(const QQuickItem* item)
{
    return item && ((item->inherits("QQuickFlickable") && item->property("interactive").toBool()) ||
                    scrolls(item->parentItem()));
}

QRectF placeOf(const QQuickItem* item)
{
    return item->mapRectToScene({QPointF(), item->size()});
}

/// What a text covers, less the air above and below its letters, and less what its container cuts off.
QRectF inkOf(const QQuickItem* text)
{
    const qreal air = text->property("fontInfo").value<QJSValue>().property("pixelSize").toNumber() / 4;
    QRectF ink = text->mapRectToScene(text->boundingRect().adjusted(1, air, -1, -air));
    for (const QQuickItem* item = text; item; item = item->parentItem()) {
        ink = item->clip() ? ink & placeOf(item) : ink;
    }
    return ink;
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
        texts.removeIf([](const QQuickItem* text) { return text->property("text").toString().isEmpty(); });
        const bool hasDialog = !visibleItems(app.window()->contentItem(), "QQuickPopupItem").isEmpty();
        QList<QRectF> inks;
        QStringList faults;
        for (QQuickItem* item : controlsOn(app) + texts) {
            const auto require = [&](bool holds, const char* fault) {
                if (!holds) {
                    faults.append(QString("“%1” %2").arg(item->property("text").toString(), fault));
                }
            };
            const QRectF place = placeOf(item);
            require(place.left() >= 0 && place.right() <= size.width(), "sticks out at the side");
            require(scrolls(item) || (place.top() >= 0 && place.bottom() <= size.height()), "sticks out");
            require(!item->property("truncated").toBool(), "is cut short");
            require(texts.contains(item) || (place.width() >= 44 && place.height() >= 44), "is too small");
            if (texts.contains(item) && !hasDialog && item->property("text").toString().size() > 1) {
                const QRectF ink = inkOf(item);
                require(item->property("contentWidth").toReal() <= item->width() + 1,
                        "is wider than its room");
                require(std::ranges::none_of(inks, [&](QRectF other) { return other.intersects(ink); }),
                        "overlaps");
                inks.append(ink);
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(QString("%1 at %2x%3: %4")
                                                  .arg(screen)
                                                  .arg(size.width())
                                                  .arg(size.height())
                                                  .arg(faults.join(", "))));
    }

private slots:
    /// Each screen is resized while it is shown, and the Driver fails on any QML warning.
    void nothingIsClippedOrTooSmallAtAnySize_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<int>("textSize");
        QTest::addColumn<QList<QSize>>("sizes");
        QTest::newRow("English") << "en" << 100
                                 << QList<QSize>{{640, 360},   {700, 700}, {960, 680}, {1080, 1920},
                                                 {3840, 2160}, {390, 844}, {360, 640}};
        QTest::newRow("Korean") << "ko" << 100 << QList<QSize>{{360, 640}, {960, 680}};
        QTest::newRow("large text") << "en" << 200
                                    << QList<QSize>{{720, 360}, {800, 480}, {960, 680}, {360, 640}};
    }
    void nothingIsClippedOrTooSmallAtAnySize()
    {
        QFETCH(QString, language);
        QFETCH(int, textSize);
        QFETCH(QList<QSize>, sizes);
        Driver app(Device::Mouse, sizes.last());
        app.arcade().settings()->setLanguage(language);
        app.arcade().settings()->setTextSize(textSize);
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

    void aLongScoreStaysInItsColumn()
    {
        Driver app(Device::Touch, {360, 640});
        app.arcade().settings()->setTextSize(200);
        const StoredRound round = makeRound({.game = "falling", .mode = "waves"}, 8'888'888);
        StoreFile(app.dataFolder(), {}).use([&](ScoreStore& store) { RoundKeeper(store).finish(round); });
        app.arcade().show(Route::Result, round.uid);
        app.settle();
        const QQuickItem* score = app.find("Score " + QLocale().toString(round.score));
        QVERIFY(score);
        QVERIFY(placeOf(score->parentItem()).contains(placeOf(score)));
    }

    void largeTextLeavesAResultsButtonsInView()
    {
        for (const QSize size : {QSize(720, 360), QSize(360, 640)}) {
            Driver app(Device::Mouse, size);
            app.arcade().settings()->setTextSize(200);
            app.open("reaction", "series");
            playToTheEnd(app);
            QVERIFY(app.tap("Details"));
            for (const char* name : {"Back", "Play again", "Export"}) {
                const QQuickItem* button = app.find(name);
                QVERIFY2(button && QRectF({}, size).contains(placeOf(button)), name);
            }
        }
    }

    void onAPhoneTheFieldSpansTheWidthAndPauseIsUnderTheThumb()
    {
        Driver app(Device::Touch, {390, 844});
        app.open("connect", "moves");
        QVERIFY(app.tap("Start"));
        QCOMPARE(app.find("Playfield")->width(), 390);
        QCOMPARE_GE(app.find(app.names().filter("Row 1, column 1").first())->width(), 56);
        QCOMPARE_GT(placeOf(app.find("Pause")).top(), placeOf(app.find("Playfield")).bottom());
    }

    void theWholeLauncherFitsASmallScreen_data()
    {
        QTest::addColumn<QSize>("size");
        for (const QSize size :
             {QSize(800, 480), {390, 844}, {844, 390}, {360, 640}, {720, 360}, {960, 680}}) {
            QTest::addRow("%dx%d", size.width(), size.height()) << size;
        }
    }
    void theWholeLauncherFitsASmallScreen()
    {
        QFETCH(QSize, size);
        Driver app(Device::Touch, size);
        switchToNewPlayer(app, "Second");
        for (const char* mode : {"moves", "timed"}) {
            app.open("connect", mode);
            playFor(app, 5000);
            app.arcade().back();
        }
        QVERIFY(app.find("Today's challenge") && hasUnfinishedRounds(app));
        app.settle();
        QCOMPARE_LE(controlsOn(app).size(), 12);
        for (const QQuickItem* control : controlsOn(app)) {
            QVERIFY(!scrolls(control));
            QCOMPARE_LE(placeOf(control).bottom(), size.height());
        }
    }
};

GUI_SUITE(LayoutTest)
#include "LayoutTest.moc"
