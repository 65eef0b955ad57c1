#include "editor/BoardText.h"
#include "host/GamePlugin.h"
#include "rules/draft/Improvement.h"
#include "rules/puzzle/Solver.h"
#include "support/Suite.h"

using namespace dotcade;
using namespace dotcade::connect;

class DraftTest : public QObject {
    Q_OBJECT

    /// Gives the board that the text stands for, or its fault.
    static QString reading(const QString& text)
    {
        try {
            return QString::fromStdString(
                writeBoard(puzzle::levelIn(BoardText::levelWith(text).toStdString()).value().puzzle));
        } catch (const BoardError& error) {
            return error.message;
        }
    }

    static int parOf(const puzzle::Draft& draft)
    {
        return static_cast<int>(solutionOf(draft.puzzle().value()).finish().moves.size());
    }

    static int differences(const puzzle::Draft& one, const puzzle::Draft& other)
    {
        int count = 0;
        for (Cell cell = 0; cell < CellCount; ++cell) {
            count += one.at(cell).letter != other.at(cell).letter ? 1 : 0;
        }
        return count;
    }

private slots:
    void aBoardReadsTheSameHoweverItIsTyped()
    {
        for (const QString text : {"...r/@#Bb/rrGg", "...r\n@#Bb\nrrGg\n", " . . . r / @#Bb /\trrGg/ ",
                                   "\uFEFF...r\r\n\r\n@#Bb\r\nrrGg", "…r/@#Bb/rr\u00A0Gg", "`...r/@#Bb/rrGg`",
                                   "“．．．ｒ／@#Bb/rrGg”", "...r/\n@#Bb/\nrrGg"}) {
            QCOMPARE(reading(text), "...r/@#Bb/rrGg");
        }
    }

    void aFaultNamesItsRowAndColumn()
    {
        QVERIFY(reading("rr/r x").startsWith("Row 2, column 2: a board has only"));
        QVERIFY(reading("rr\n\nrr\n민r").startsWith("Row 3, column 1: a board has only"));
        QVERIFY(reading("rrr/rr").startsWith("Row 2, column 3: this row is shorter"));
        QVERIFY(reading("rr/rr/rrrr").startsWith("Row 3, column 3: this row is longer"));
        QVERIFY(reading("rrrrrrr").startsWith("Row 1, column 7: a board is at most"));
        QVERIFY(reading("r/r/r/r/r/r/r").startsWith("Row 7, column 1: a board is at most"));
        QCOMPARE(reading(" /\n"), "The text holds no board.");
        QCOMPARE(reading("@#/.."), "The board has no dot.");
        QVERIFY(reading(QString(10'001, ' ')).contains("limit"));
    }

    void thingsFallPastGapsAndAnchorsFallOut() { QCOMPARE(reading("R@@/#r./..."), ".../#@./Rr."); }

    void theTextLeavesOutTheUnusedRim()
    {
        QCOMPARE(puzzle::Draft(puzzle::typedRows("....../.r..../.r.#..")).text(), "r../r.#");
        QCOMPARE(puzzle::Draft().text(), "");
    }

    void aDrawnBoardIsMadeSolvableAndThenHarder()
    {
        Random random(3);
        int harder = 0;
        for (Seed seed = 0; seed < 12; ++seed) {
            puzzle::Draft draft;
            for (int place = 0; place < 20; ++place) {
                draft.put(cellAt(2 + place / 5, place % 5), "rbgy"[random.below(4)]);
            }
            draft = parOf(draft) > 0 ? draft : improved(draft, seed).finish().value();
            QCOMPARE_GT(parOf(draft), 0);
            if (const std::optional<puzzle::Draft> next = improved(draft, seed).finish()) {
                QCOMPARE_GT(parOf(*next), parOf(draft));
                QCOMPARE_LE(differences(draft, *next), 2);
                ++harder;
            }
        }
        QCOMPARE_GE(harder, 10);
    }

    void aLoneDotGetsAPartner()
    {
        QCOMPARE(parOf(improved(puzzle::Draft(puzzle::Rows{"r"}), 1).finish().value()), 1);
    }
};

CORE_SUITE(DraftTest)
#include "DraftTest.moc"
