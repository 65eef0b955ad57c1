#include "Invitation.h"
#include "ShareCode.h"
#include "round/SharePage.h"
#include "support/Play.h"
#include "support/Suite.h"

#include <QClipboard>

using namespace dotcade;
using namespace dotcade::testing;

class PictureTest : public QObject {
    Q_OBJECT

    static SharePage& sharePage(Driver& app) { return *qobject_cast<SharePage*>(app.arcade().page()); }

    /// Returns the line that came with it.
    static QString copyPicture(Driver& app)
    {
        QGuiApplication::clipboard()->clear();
        const bool isCopied = app.tap("Share") && app.tap("Copy picture") &&
                              QTest::qWaitFor([] { return !QGuiApplication::clipboard()->image().isNull(); });
        return isCopied ? QGuiApplication::clipboard()->text() : QString();
    }

    static int pixelsOf(QRgb colour)
    {
        const QImage picture = QGuiApplication::clipboard()->image().convertToFormat(QImage::Format_RGB32);
        const std::span pixels(reinterpret_cast<const QRgb*>(picture.constBits()),
                               picture.sizeInBytes() / sizeof(QRgb));
        return static_cast<int>(std::ranges::count(pixels, colour));
    }

private slots:
    void aLevelsPictureShowsItsStartAndItsLinkHoldsNoSolution()
    {
        Driver app;
        app.open("connect", "gravity-1");
        playToTheEnd(app);
        const QString line = copyPicture(app);
        QVERIFY2(line.startsWith("Dotcade · Connect · Gravity 1 · 2 moves DCADE2-"), qPrintable(line));
        QVERIFY(Invitation::of(ShareCode::read(line).bytes) == Invitation({"connect", "gravity-1"}));
        QCOMPARE_GE(QGuiApplication::clipboard()->image().width(), 900);
        QVERIFY(pixelsOf(0xFFE05369) > 5000 && pixelsOf(0xFF5B98E5) > 5000);
    }

    void aRoundsPictureHasItsMedalAndItsFirstBoard()
    {
        Driver app;
        app.open("connect", "moves");
        app.round().start();
        app.advance(1000);
        const QString firstCell = app.names().filter("Row 1, column 1, ").value(0);
        const int score = playToTheEnd(app);
        const QString medal =
            Awards::medalName(Awards(*app.arcade().catalog()->find("connect"), "moves").medal(score));
        const QString line = copyPicture(app);
        QCOMPARE(line, QString("Dotcade · Connect · Moves · %1 %2").arg(score).arg(medal).trimmed() + ' ' +
                           sharePage(app).code());
        QCOMPARE(sharePage(app).board().size(), 41);
        QCOMPARE(sharePage(app).board().front(), firstCell.section(", ", 2).front());
    }

    void aDaysPictureLinksToThatDay()
    {
        Driver app;
        QVERIFY(app.tap("Today's challenge") && app.tap("Play Puzzle of the day"));
        playToTheEnd(app);
        QCOMPARE(Invitation::of(ShareCode::read(copyPicture(app)).bytes).day, QDate(2030, 3, 1));
        app.restart();
        QVERIFY(app.tap("Today's challenge") && app.tap("Calendar"));
        const QString line = copyPicture(app);
        QVERIFY(line.contains("Puzzle of the day 3 stars") && !sharePage(app).board().isEmpty());
        QCOMPARE(Invitation::of(ShareCode::read(line).bytes).day, QDate(2030, 3, 1));
    }
};

GUI_SUITE(PictureTest)
#include "PictureTest.moc"
