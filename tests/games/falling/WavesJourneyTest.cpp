#include "Arcade.h"
#include "WaveScenes.h"
#include "host/GameModel.h"
#include "support/Driver.h"
#include "support/Suite.h"
#include "waves/WavesModel.h"

#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickWindow>

using namespace dotcade;
using namespace dotcade::falling;
using namespace dotcade::falling::scenes;
using testing::Driver;

class WavesJourneyTest : public QObject {
    Q_OBJECT

    static const WavesRules& wavesOf(Driver& app)
    {
        return static_cast<const WavesRules&>(app.round().rules());
    }

    /// Draws no frame until it is done.
    static void playUntil(Driver& app, auto isDone)
    {
        const auto wait = [&](Millis time) {
            app.time().advance(time);
            app.round().sync();
        };
        playCleanly(wavesOf(app), isDone, wait, [&](const Command& command) { app.round().submit(command); });
        app.settle();
    }

    /// In field units.
    static QPointF drawnCentre(Driver& app, const QString& name)
    {
        const QQuickItem* field = app.find("Playfield");
        const QQuickItem* dot = app.find(name);
        return dot ? dot->mapToItem(field, dot->boundingRect().center()) * FieldSize / field->width()
                   : QPointF();
    }

    /// The share of the item's pixels that change when a plain Text takes its place.
    static double percentUnlikeText(Driver& app, QQuickItem& item, const QString& words)
    {
        const QRectF inScene = item.mapRectToScene(item.boundingRect());
        const qreal ratio = app.window()->devicePixelRatio();
        const QRect place = QTransform::fromScale(ratio, ratio).mapRect(inScene).toRect();
        const QImage shown = app.window()->grabWindow().copy(place);

        QQmlComponent component(qmlEngine(&item));
        component.setData(
            "import QtQuick; Text { required property real size; font.pixelSize: Math.round(size);"
            "font.bold: true; horizontalAlignment: Text.AlignHCenter }",
            {});
        const std::unique_ptr<QObject> text(component.createWithInitialProperties(
            {{"parent", QVariant::fromValue(app.window()->contentItem())},
             {"x", inScene.x()},
             {"y", inScene.y()},
             {"width", inScene.width()},
             {"size", item.property("size")},
             {"color", item.property("color")},
             {"text", words}}));
        item.setOpacity(0);
        const QImage plain = app.window()->grabWindow().copy(place);

        int different = 0;
        for (int y = 0; y < place.height(); ++y) {
            for (int x = 0; x < place.width(); ++x) {
                different += std::abs(qGray(shown.pixel(x, y)) - qGray(plain.pixel(x, y))) > 16;
            }
        }
        return 100.0 * different / (place.width() * place.height());
    }

private slots:
    void fromTheFirstWaveToTheResults_data()
    {
        QTest::addColumn<Device>("device");
        QTest::addColumn<QSize>("size");
        QTest::newRow("mouse") << Device::Mouse << QSize(960, 680);
        QTest::newRow("touch, phone") << Device::Touch << QSize(360, 640);
    }
    void fromTheFirstWaveToTheResults()
    {
        QFETCH(Device, device);
        QFETCH(QSize, size);
        Driver app(device, size);
        app.open("falling", "waves");
        QVERIFY(app.find("First Drops") && app.find("Lives 5") && app.find("Wave 1") &&
                app.find("Multiplier 1"));
        while (wavesOf(app).tally().hits < 10) {
            app.advance(300);
            if (const std::optional<WaveDot> dot = mostUrgent(wavesOf(app))) {
                app.tap(placeOf(*dot, wavesOf(app).now()));
            }
        }
        QVERIFY(app.find("Multiplier 3"));
        QVERIFY(app.heard().join('\n').contains("Multiplier 3"));

        app.advance(120'000);
        app.advance(600);
        QVERIFY(app.find("Play again") && app.tap("Details"));
        QVERIFY(app.find(QString("Wave reached %1").arg(wavesOf(app).wave().number)));
        QVERIFY(app.find("Longest streak 10") && app.find("Best chain 0"));
        QCOMPARE(app.storedScores("falling", "waves"), QList{wavesOf(app).tally().score});
    }

    void eachSpecialDotIsExplainedAndDrawnWhereItIs()
    {
        Driver app;
        app.open("falling", "waves");
        for (const auto& [special, name] :
             {std::pair{Kind::Burst, "Burst"}, {Kind::Splitter, "Splitter"}, {Kind::Spike, "Spike"}}) {
            const Kind kind = special;
            playUntil(app, [&] { return wavesOf(app).wave().newKind() == kind; });
            QVERIFY(app.heard().join('\n').contains(name, Qt::CaseInsensitive));
            QVERIFY(app.names().join('\n').contains(name, Qt::CaseInsensitive));
            playUntil(app, [&] { return landed(wavesOf(app), kind); });
            app.tap(drawnCentre(app, name));
            app.settle();
        }
        QCOMPARE(wavesOf(app).tally().chains, 1);
        QCOMPARE(wavesOf(app).tally().misses, 1);
        QVERIFY(app.find("Lives 4") && app.find("Wave 4") && app.find("Multiplier 1"));
    }

    void aMultiplierThatRoseWithTheLastHitOfAWaveIsShownInTheNext()
    {
        Driver app;
        app.arcade().settings()->setReducedMotion(true);
        app.open("falling", "waves");
        playUntil(app, [&] { return wavesOf(app).tally().multiplier() == 2; });
        for (const bool breathing : {true, false}) {
            app.window()->grabWindow();
            playUntil(app, [&] { return app.model().property("breathing") == breathing; });
            app.window()->grabWindow();
        }
        QCOMPARE_GT(wavesOf(app).tally().multiplier(), 2);
        auto* number = app.find("Playfield")->findChild<QQuickItem*>("multiplier");
        QVERIFY(number && number->isVisible());
        QCOMPARE_LT(percentUnlikeText(app, *number, QString("×%1").arg(wavesOf(app).tally().multiplier())),
                    1);
    }

    void cheersInOnePlaceDoNotOverlap()
    {
        for (const QPointF place : {QPointF(300, 300), QPointF(0, 0), QPointF(600, 600)}) {
            Driver app;
            app.open("falling", "waves");
            auto& model = static_cast<WavesModel&>(app.model());
            emit model.chainEnded(place, 9, 400);
            emit model.formationCleared(place, 50);
            const QList<QQuickItem*> cheers =
                app.find("Playfield")->findChild<QQuickItem*>("cheers")->childItems();
            QCOMPARE(cheers.size(), 2);
            const auto boxOf = [](const QQuickItem* cheer) {
                return QRectF(cheer->position(), cheer->size());
            };
            QVERIFY(!boxOf(cheers[0]).intersects(boxOf(cheers[1])));
        }
    }

    void aLessonIsGivenOnce()
    {
        Driver app;
        app.open("falling", "waves");
        QVERIFY(app.find("Pop every dot before it falls out."));
        playUntil(app, [&] { return wavesOf(app).wave().number == 2; });
        app.restart();
        app.open("falling", "waves", 2);
        QVERIFY(!app.find("Pop every dot before it falls out."));
        playUntil(app, [&] { return wavesOf(app).wave().number == 2; });
        QVERIFY(app.find("A burst pops every dot in its ring."));
    }

    void silverOpensRushWhichLastsAMinute()
    {
        Driver app;
        QVERIFY(app.tap("More modes of Falling Dots") && !app.find("Rush")->isEnabled());
        app.arcade().show(Route::Play, "rush", app.arcade().catalog()->find("falling"));
        QVERIFY(app.find("Earn Silver in Waves to open it.") && !app.find("Playfield"));

        app.open("falling", "waves");
        playUntil(app, [&] { return wavesOf(app).tally().score >= 3000; });
        app.advance(120'000);
        app.advance(600);
        QVERIFY(app.tap("Try Rush"));
        app.waitOutCountdown();
        QCOMPARE(wavesOf(app).wave().number, WavesRules::RushWave);
        playUntil(app, [&] { return wavesOf(app).tally().multiplier() == 2; });
        app.advance(15'000);
        QVERIFY(app.round().isRunning() && app.find("Multiplier 1"));
        app.advance(60'000);
        QCOMPARE(wavesOf(app).now(), 60'000);
        QCOMPARE(app.storedScores("falling", "rush").size(), 1);
    }

    void severalFingersWorkAtOnce()
    {
        Driver app(Device::Touch, {360, 640});
        app.open("falling", "waves");
        app.advance(2000);
        for (int finger = 0; finger < 4; ++finger) {
            app.press(placeOf(mostUrgent(wavesOf(app)).value(), wavesOf(app).now()), finger);
        }
        QCOMPARE(wavesOf(app).tally().streak, 4);
    }

    void classicInvitesToWavesWhichCountsDown()
    {
        Driver app;
        app.open("falling", "classic");
        app.advance(900);
        app.tap(drawnCentre(app, app.names().filter("Dot, ").first()));
        QVERIFY(app.tap("Finish"));
        app.advance(600);
        QVERIFY(app.tap("Details") && app.tap("Try Waves"));
        QCOMPARE(app.round().mode().id, "waves");
        QCOMPARE(app.round().countdown(), 3);
    }
};

GUI_SUITE(WavesJourneyTest)
#include "WavesJourneyTest.moc"
