#include "Screens.h"
#include "support/Suite.h"

using namespace dotcade;
using namespace dotcade::testing;

/// What comes and goes during a round neither moves the field nor hides what the player needs.
class SteadyFieldTest : public QObject {
    Q_OBJECT

    static constexpr auto Notice =
        "The scores are locked by another program. Your round will be saved as soon as it lets go of them.";

    static QRectF area(const QQuickItem* item) { return item->mapRectToScene({QPointF(), item->size()}); }
    static QRectF field(Driver& app) { return area(app.find("Playfield")); }

    /// Every control lies in the window, and none under the notice, over the field or over another.
    static void checkClear(Driver& app, QRectF fieldBefore)
    {
        QCOMPARE(field(app), fieldBefore);
        const QQuickItem* dismiss = app.find("Dismiss");
        const QQuickItem* card = dismiss ? dismiss->parentItem()->parentItem() : nullptr;
        QList<QRectF> taken = {card ? area(card) : QRectF()};
        QVERIFY(!taken.first().intersects(fieldBefore));
        for (const QQuickItem* control : controlsOn(app)) {
            const QRectF place = area(control);
            if (control == dismiss || fieldBefore.contains(place)) {
                continue;
            }
            const auto overlaps = [&](QRectF other) { return other.intersects(place); };
            QVERIFY2(QRectF(QPointF(), app.window()->size()).contains(place) && !overlaps(fieldBefore) &&
                         std::ranges::none_of(taken, overlaps),
                     qPrintable(control->property("text").toString()));
            taken.append(place);
        }
    }

    static void addSizes()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("textSize");
        for (const QSize size :
             {QSize(960, 680), {360, 640}, {720, 360}, {640, 360}, {700, 700}, {960, 560}}) {
            QTest::addRow("%dx%d", size.width(), size.height()) << size << 100;
        }
        QTest::newRow("360x640, large text") << QSize(360, 640) << 200;
    }

private slots:
    void aRaceWithAHintARestartAndANotice_data() { addSizes(); }
    void aRaceWithAHintARestartAndANotice()
    {
        QFETCH(QSize, size);
        QFETCH(int, textSize);
        Driver app(Device::Mouse, size);
        app.arcade().settings()->setTextSize(textSize);
        for (const auto& [game, mode] : {std::pair("connect", "timed"), {"falling", "sprint"}}) {
            app.arcade().show(Route::Rivals, mode, app.arcade().catalog()->find(game));
            app.settle();
            qobject_cast<RivalsPage*>(app.arcade().page())->raceBot(0);
            const QRectF before = field(app);
            playFor(app, 8000);
            app.key(Qt::Key_R);
            playFor(app, 3000);
            app.key(Qt::Key_H);
            QVERIFY(app.find("Undo restart"));
            QCOMPARE(app.names().filter(QRegularExpression("^(You lead|You are behind|Tied)\\. ")).size(), 1);
            checkClear(app, before);

            app.arcade().notices()->post(Notice);
            checkClear(app, before);
            QVERIFY(app.tap("Pause") && app.find(Notice));
            checkClear(app, before);
            QVERIFY(app.tap("Dismiss") && !app.find(Notice));
            checkClear(app, before);
        }
    }

    void aResultInPlaceWithANotice_data() { addSizes(); }
    void aResultInPlaceWithANotice()
    {
        QFETCH(QSize, size);
        QFETCH(int, textSize);
        Driver app(Device::Mouse, size);
        app.arcade().settings()->setTextSize(textSize);
        app.open("reaction", "single");
        const QRectF before = field(app);
        playToTheEnd(app);
        QVERIFY(app.find("New best"));
        checkClear(app, before);
        app.arcade().notices()->post(Notice);
        QVERIFY(app.find(Notice));
        checkClear(app, before);
    }

    void aNoticeWaitsOnlyWhereItWouldHideTheFigures()
    {
        for (const auto& [size, shows] : {std::pair(QSize(960, 680), true), {QSize(360, 640), false}}) {
            Driver app(Device::Mouse, size);
            app.open("connect", "moves");
            playFor(app, 3000);
            app.arcade().notices()->post(Notice);
            QCOMPARE(app.find(Notice) != nullptr, shows);
            QCOMPARE(app.find("Pause to read a notice") == nullptr, shows);
            QVERIFY(app.tap("Pause") && app.find(Notice) && !app.find("Pause to read a notice"));
            app.round().resume();
            playToTheEnd(app);
            QCOMPARE(app.names().count(Notice), 1);
        }
    }

    void aNoticeLeavesReplaysAlone()
    {
        Driver app;
        Game& game = *app.arcade().catalog()->find("falling");
        const RoundRecord record = recordOfBot(game, "sprint", "leaf", 1);
        showReplay(app, game, record);
        const QRectF single = field(app);
        showSideBySide(app, game, record, record, "Leaf");
        const QRectF paired = field(app);
        app.arcade().notices()->post(Notice);
        QCOMPARE(field(app), paired);
        app.arcade().back();
        QVERIFY(app.find(Notice));
        checkClear(app, single);
    }
};

GUI_SUITE(SteadyFieldTest)
#include "SteadyFieldTest.moc"
