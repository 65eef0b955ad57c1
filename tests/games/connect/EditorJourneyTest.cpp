#include "Database.h"
#include "Designs.h"
#include "Invitation.h"
#include "editor/PuzzleEditor.h"
#include "support/Play.h"
#include "support/Suite.h"
#include "workshop/ToolPage.h"

#include <QAccessible>
#include <QClipboard>
#include <QQuickWindow>

using namespace dotcade;
using namespace dotcade::connect;
using testing::Driver;

class EditorJourneyTest : public QObject {
    Q_OBJECT

    static ToolPage& toolPage(Driver& app) { return *qobject_cast<ToolPage*>(app.arcade().page()); }
    static PuzzleEditor& editor(Driver& app) { return static_cast<PuzzleEditor&>(*toolPage(app).model()); }
    static bool says(Driver& app, const QString& words) { return app.names().join('\n').contains(words); }

    static void paste(Driver& app, const QString& text)
    {
        QGuiApplication::clipboard()->setText(text);
        app.key(Qt::Key_V, Qt::ControlModifier);
    }

    static bool draw(Driver& app, const QString& board)
    {
        const bool isOpen = testing::tapMode(app, "Make a puzzle");
        paste(app, board);
        return isOpen;
    }

    static QString copiedCode(Driver& app, const QString& button)
    {
        return app.tap(button) && app.tap("Copy code") ? QGuiApplication::clipboard()->text() : QString();
    }

    /// Each is a name and a board, with the latest first.
    static QStringList stored(Driver& app)
    {
        Database database(app.dataFolder() + "/scores.sqlite");
        ScoreStore store(database);
        QStringList designs;
        for (const Design& design : Designs(store).of("connect", app.arcade().settings()->player())) {
            designs.append(
                (design.name + ' ' +
                 app.arcade().catalog()->find("connect")->factsOf(design.level).level.value().board)
                    .trimmed());
        }
        return designs;
    }

private slots:
    void aPuzzleIsPaintedJudgedAndKept_data() { testing::addMouseAndTouch(); }
    void aPuzzleIsPaintedJudgedAndKept()
    {
        QFETCH(Device, device);
        Driver app(device, {390, 844});
        QVERIFY(testing::tapMode(app, "Make a puzzle") && !app.find("Try it")->isEnabled());
        QVERIFY(app.tap("Row 1, column 2, empty") && app.find("Row 6, column 2, red"));
        QVERIFY(says(app, "The red dot in row 6, column 2 is the only one of its colour."));
        QVERIFY(app.tap("Ice") && app.tap("Row 6, column 3, empty") &&
                app.find("Row 6, column 3, red, on ice"));
        QVERIFY(app.tap("Anchor") && app.tap("Row 2, column 2, empty") &&
                app.find("Row 5, column 2, anchor"));
        QVERIFY(app.find("Solvable, par 1") &&
                says(app, "Goal: Drop the anchors and break the ice. 1 shortest solution. Taking the most "
                          "dots each time finds par."));
        QVERIFY(app.tap("Row 3, column 6, empty") && says(app, "An anchor falls out"));
        QVERIFY(app.tap("Undo") && app.find("Row 5, column 2, empty") && app.tap("Redo"));
        QCOMPARE(stored(app), QStringList{"@./rR"});

        app.restart();
        QVERIFY(testing::tapMode(app, "My puzzles") && app.tap("Edit No name"));
        QVERIFY(app.tap("Erase") && app.tap("Row 5, column 3, anchor"));
        QCOMPARE(stored(app), QStringList{"rR"});
    }

    void aQuickStrokeSkipsNoCellAndIsOneChange()
    {
        Driver app;
        QVERIFY(testing::tapMode(app, "Make a puzzle"));
        const QPoint last = app.middleOf("Row 2, column 6, empty").value();
        QTest::mousePress(app.window(), Qt::LeftButton, {}, app.middleOf("Row 2, column 1, empty").value());
        QTest::mouseMove(app.window(), last);
        QVERIFY(app.find("Row 2, column 3, red"));
        QTest::mouseRelease(app.window(), Qt::LeftButton, {}, last);
        app.settle();
        QCOMPARE(stored(app), QStringList{"rrrrrr"});
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(stored(app), QStringList());
    }

    void erasingEveryDotLeavesANamedPuzzleAsItWas()
    {
        Driver app;
        QVERIFY(draw(app, "pp"));
        toolPage(app).setName("Gamma");
        QVERIFY(app.tap("Erase") && app.tap("Row 6, column 3, purple") && app.tap("Row 6, column 4, purple"));
        QCOMPARE(stored(app), QStringList{"Gamma pp"});
    }

    void sharingSaysWhenThereIsNoSolution()
    {
        Driver app;
        QVERIFY(draw(app, "rrb") && app.tap("Share") && says(app, "This puzzle has no solution"));
        QVERIFY(app.tap("Back") && app.tap("Make it solvable") && app.tap("Share"));
        QVERIFY(says(app, "Your friend can play this puzzle"));
    }

    void theKeyboardAloneDrawsAndIsToldTheVerdict()
    {
        Driver app;
        QVERIFY(testing::tapMode(app, "Make a puzzle"));
        for (int presses = 0; presses < 9 && !app.find("Row 6, column 1, empty")->hasActiveFocus();
             ++presses) {
            app.key(Qt::Key_Tab);
        }
        for (const Qt::Key key :
             {Qt::Key_Space, Qt::Key_Right, Qt::Key_R, Qt::Key_Right, Qt::Key_B, Qt::Key_Delete}) {
            app.heard();
            app.key(key);
        }
        QCOMPARE(editor(app).text(), "rr");
        QVERIFY(app.find("Row 6, column 3, empty")->hasActiveFocus());
        QVERIFY(app.heard().join(' ').contains("Solvable, par 1"));
    }

    void aDotThatIsTooFarIsBlamed()
    {
        Driver app;
        QVERIFY(draw(app, "rbbrr") && says(app, "The red dot in row 6, column 1 can never reach a partner."));
        paste(app, "rr/rx");
        QVERIFY(says(app, "Row 2, column 2: "));
        QCOMPARE(editor(app).text(), "rbbrr");
    }

    void aSolutionWithoutAProofIsMarkedSo()
    {
        Driver app;
        QVERIFY(draw(app, "bgrrrr/gbrrrr/rrrrrr/rrrrrr/rrrrrr/rrrrrr"));
        QVERIFY(says(app, " moves so far, not proved") && app.find("Make it harder"));
    }

    void itIsMadeSolvableAndHarderAndBothAreUndone()
    {
        Driver app;
        QVERIFY(draw(app, "rrrr/rrrr/rrrb") && app.find("Not solvable") && app.tap("Make it solvable"));
        const QStringList verdict = app.names().filter("Solvable, par ");
        QVERIFY(verdict.size() == 1 && app.tap("Make it harder"));
        QCOMPARE_GT(app.names().filter("Solvable, par ").value(0), verdict.first());
        QVERIFY(app.tap("Undo") && app.tap("Undo"));
        QCOMPARE(editor(app).text(), "rrrr/rrrr/rrrb");
    }

    void aTrialComesBackAndLeavesNothingUnfinished()
    {
        Driver app;
        QVERIFY(draw(app, "rb/rb") && app.tap("Try it") && app.find("Par 2"));
        testing::playFor(app, 2000);
        QVERIFY(app.find("Moves 1") && app.tap("Back") && app.find("Undo")->isEnabled() && app.tap("Try it"));
        QVERIFY(app.find("Moves 0"));
        testing::playToTheEnd(app);
        QVERIFY(app.find("Stars 3") && app.tap("Done") && app.find("Solvable, par 2"));
        app.restart();
        QVERIFY(testing::continueButton(app).isEmpty() && testing::tapMode(app, "My puzzles"));
        QVERIFY(QAccessible::queryAccessibleInterface(app.find("Play No name"))
                    ->text(QAccessible::Description)
                    .endsWith("3 stars"));
    }

    void aNewStartLeavesTheLastPuzzleAndOffersOnlySolvedLevels()
    {
        Driver app;
        app.open("connect", "paths-1");
        testing::playToTheEnd(app);
        app.restart();
        QVERIFY(draw(app, "gg") && app.tap("New") && !app.find("Paths 2") && app.tap("Paths 1"));
        QVERIFY(app.find("Solvable, par 1") && app.tap("New") && app.tap("A random puzzle") &&
                says(app, "Solvable, par "));
        QCOMPARE(stored(app), QStringList{"gg"});
        QVERIFY(app.tap("Name it"));
        app.key(Qt::Key_A);
        app.key(Qt::Key_Return);
        QCOMPARE(stored(app), QStringList({"a " + editor(app).text(), "gg"}));
    }

    void aPuzzleIsSentSolvedAndAnswered()
    {
        Driver maker;
        QVERIFY(draw(maker, "rrrr") && maker.tap("Try it"));
        maker.round().submit(toCommand({0, 1}));
        maker.round().submit(toCommand({2, 3}));
        maker.advance(2000);
        QVERIFY(maker.tap("Done"));
        toolPage(maker).setName("<b>Mine</b>");
        const QString code = copiedCode(maker, "Share");

        QString answer;
        {
            Driver other;
            paste(other, "Try this: https://example.org/#" + code);
            QVERIFY(other.find("Par 1") && other.find("<b>Mine</b>") && other.find("Row 1, column 4, red"));
            testing::playToTheEnd(other);
            answer = copiedCode(other, "Send it back");
            other.restart();
            paste(other, code);
            QCOMPARE(stored(other), QStringList{"<b>Mine</b> rrrr"});
        }
        maker.arcade().rounds()->inbox().openLink(answer);
        maker.settle();
        QVERIFY(maker.find("Your friend wins by 1 move") && maker.find("<b>Mine</b>"));
    }

    void aReceivedPuzzleIsContinuedWithItsNameAndEditedAsACopy()
    {
        Driver app;
        const QString level = app.arcade().catalog()->find("connect")->plugin().levelWith("rb/rb");
        paste(app, Invitation{"connect", level, "Gift\u202E" + QString(60, 't')}.code());
        const QString name = "Gift" + QString(36, 't');
        testing::playFor(app, 2000);
        app.restart();
        QVERIFY(testing::tapContinue(app) && app.find("Moves 1") && app.find(name) && app.tap("Back"));
        QVERIFY(app.tap("Edit " + name) && app.tap("Row 6, column 1, empty"));
        QCOMPARE(stored(app), QStringList({"..rb/r.rb", name + " rb/rb"}));
    }

    void aLinkThatIsCutOrUnknownSaysSo()
    {
        Driver app;
        paste(app, Invitation{"connect", "paths-1"}.code().chopped(3));
        QVERIFY(says(app, "cut short"));
        paste(app, Invitation{"connect", "x0zzzzz"}.code());
        QVERIFY(says(app, "This puzzle is damaged"));
        paste(app, Invitation{"connect", "moves"}.code());
        QVERIFY(says(app, "This puzzle is damaged") && stored(app).isEmpty());
    }

    void puzzlesBelongToAPlayerAndADeleteIsUndone()
    {
        Driver app;
        QVERIFY(draw(app, "yy"));
        app.restart();
        QVERIFY(testing::tapMode(app, "My puzzles") && app.tap("Delete No name") && stored(app).isEmpty());
        QVERIFY(app.tap("Undo") && app.find("Play No name"));
        app.restart();
        testing::switchToNewPlayer(app, "Second");
        QVERIFY(stored(app).isEmpty());
    }

    void twoWindowsThatEditOnePuzzleLoseNeither()
    {
        Driver app;
        QVERIFY(draw(app, "yy"));
        Driver second(app.dataFolder());
        QVERIFY(testing::tapMode(second, "My puzzles") && second.tap("Edit No name"));
        for (const auto& [window, board] :
             {std::pair(&app, "yyy"), {&second, "pp"}, {&app, "yyyy"}, {&second, "ppp"}}) {
            editor(*window).paste(board);
            window->settle();
        }
        QCOMPARE(stored(app), QStringList({"ppp", "yyyy"}));
    }

    void aDamagedPuzzleIsListedAndCanBeDeleted()
    {
        Driver app;
        QVERIFY(draw(app, "yy"));
        Database(app.dataFolder() + "/scores.sqlite")
            .run("UPDATE designs SET level = x'ff00', changed_at = 'soon'");
        app.restart();
        QVERIFY(testing::tapMode(app, "My puzzles") && !app.find("Play No name")->isEnabled());
        QVERIFY(app.tap("Delete No name") && stored(app).isEmpty());
    }
};

GUI_SUITE(EditorJourneyTest)
#include "EditorJourneyTest.moc"
