#include "Screens.h"
#include "support/Suite.h"

using namespace dotcade;
using namespace dotcade::testing;

class DiscTest : public QObject {
    Q_OBJECT

private slots:
    void theLaunchersDotsAreRoundAtEverySize()
    {
        Driver app;
        app.arcade().settings()->setTheme("light");
        QQuickItem* dot = visibleItems(app.window()->contentItem(), "dotcade::Disc").first();
        dot->setParentItem(app.window()->contentItem());
        dot->setProperty("color", QColor(Qt::black));
        app.window()->findChild<QQuickItem*>("screens")->setVisible(false);
        for (const qreal diameter : {7.0, 10.0, 13.0, 21.5, 46.0}) {
            dot->setPosition({diameter, diameter + 0.3});
            dot->setWidth(diameter);
            const QImage picture = app.window()->grabWindow().copy(0, 0, 200, 200);
            const qreal paper = qGray(picture.pixel(0, 0));
            QList<std::pair<QPointF, qreal>> inks;
            QPointF moment;
            qreal area = 0;
            for (int index = 0; index < 200 * 200; ++index) {
                const QPoint pixel(index % 200, index / 200);
                const qreal ink = 1 - qGray(picture.pixel(pixel)) / paper;
                inks.append({pixel, ink});
                moment += QPointF(pixel) * ink;
                area += ink;
            }
            const qreal radius = std::round(diameter * app.window()->devicePixelRatio()) / 2;
            for (const auto& [pixel, ink] : inks) {
                const qreal ideal =
                    std::clamp(radius + 0.5 - QLineF(moment / area, pixel).length(), 0.0, 1.0);
                QCOMPARE_LT(std::abs(ink - ideal), 0.25);
            }
        }
    }
};

GUI_SUITE(DiscTest)
#include "DiscTest.moc"
