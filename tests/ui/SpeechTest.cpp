#include "Screens.h"
#include "support/Suite.h"

using namespace dotcade;
using namespace dotcade::testing;

/// What the Announcer is told. tests/platforms/speech.py checks that a real reader says it.
class SpeechTest : public QObject {
    Q_OBJECT

private slots:
    void aReactionTimeAndAFalseStartAreSpoken()
    {
        Driver app;
        app.open("reaction", "series");
        QVERIFY(app.tap("Start Game"));
        app.advance(*app.round().rules().nextEventAt());
        app.advance(231);
        app.key(Qt::Key_Space);
        app.advance(600);
        app.key(Qt::Key_Space);
        QCOMPARE(app.heard(), QStringList({"Green", "Reaction time 231 ms", "False start"}));
    }

    void aResultIsSpoken()
    {
        Driver app;
        app.open("connect", "moves");
        const int score = playToTheEnd(app);
        const int bronze = app.round().mode().medals[0];
        QCOMPARE(
            app.heard().last(4),
            QStringList({QString("Score %1").arg(score), "No medal this time",
                         QString("Bronze is at %1: %2 more.").arg(bronze).arg(bronze - score), "New best"}));
    }

    void errorsNoticesAndQuestionsAreSpoken()
    {
        Driver app;
        QVERIFY(openPlayers(app) && app.tap("Add"));
        app.arcade().notices()->post("A notice");
        app.arcade().question()->ask({.text = "A question"});
        QCOMPARE(app.heard(), QStringList({"Type a name first.", "A notice", "A question"}));
    }

    void aClosedQuestionReturnsTheFocus()
    {
        Driver app;
        QQuickItem* tile = app.find("Play Connect");
        tile->forceActiveFocus();
        app.arcade().question()->ask({.text = "A question"});
        app.key(Qt::Key_Escape);
        QTRY_COMPARE(app.window()->activeFocusItem(), tile);
    }
};

GUI_SUITE(SpeechTest)
#include "SpeechTest.moc"
