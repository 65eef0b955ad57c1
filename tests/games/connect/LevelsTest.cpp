#include "puzzles/Levels.h"
#include "LevelMap.h"
#include "rules/puzzle/Generator.h"
#include "rules/puzzle/Solver.h"
#include "support/Program.h"
#include "support/StoreRig.h"
#include "support/Suite.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonObject>

using namespace dotcade;
using namespace dotcade::connect;

/// What the shipped levels promise.
class LevelsTest : public QObject {
    Q_OBJECT

    static QList<ModeInfo> everyLevel()
    {
        QList<ModeInfo> levels;
        for (const LevelGroup& group : Levels::groups()) {
            levels += group.levels;
        }
        return levels;
    }

    static puzzle::Puzzle puzzleOf(const ModeInfo& mode)
    {
        return puzzle::readBoard(mode.level.value().board.toStdString());
    }

    /// With the colours numbered as they first appear.
    static QString recoloured(const QString& board)
    {
        QString seen;
        QString plain;
        for (const QChar letter : board) {
            if (letter.isLetter() && !seen.contains(letter.toLower())) {
                seen += letter.toLower();
            }
            plain += letter.isLetter() ? QString::number(seen.indexOf(letter.toLower())) : letter;
            plain += letter.isUpper() ? "*" : "";
        }
        return plain;
    }

private slots:
    void everyParIsProved()
    {
        QSet<int> pars;
        for (const ModeInfo& mode : everyLevel()) {
            const puzzle::Solution solution = puzzle::Solver(puzzleOf(mode)).solve().finish();
            QVERIFY2(std::ssize(solution.moves) == mode.level->par, qPrintable(mode.id));
            pars.insert(mode.level->par);
        }
        QVERIFY(pars.contains(QSet{1, 2, 3, 4, 5, 6, 7, 8}));
    }

    void eachGroupOpensWithALessonAndGetsHarder()
    {
        QCOMPARE_GE(everyLevel().size(), 120);
        QCOMPARE_GE(Levels::groups().size(), 6);
        for (const LevelGroup& group : Levels::groups()) {
            QVERIFY(group.levels[0].rule != group.levels[1].rule);
            // An easier level may come as a breather, so that one trick is not asked three times in a row.
            for (int hardest = 0; const ModeInfo& mode : group.levels) {
                hardest = std::max(hardest, mode.level->par);
                QVERIFY2(mode.level->par >= hardest - 1, qPrintable(mode.id));
            }
        }
    }

    void eachMilestoneComesOnce()
    {
        LevelMap map(Levels::groups());
        QList<Milestone::Kind> kinds;
        for (const int stars : {1, 1, 3, 3}) {
            for (const ModeInfo& level : everyLevel()) {
                kinds.append(map.award(level.id, stars).kind);
            }
        }
        QCOMPARE(kinds.indexOf(Milestone::GroupOpened), 4);
        QCOMPARE(kinds.count(Milestone::GroupOpened), 7);
        QCOMPARE(kinds.indexOf(Milestone::GroupFinished), 14);
        QCOMPARE(kinds.count(Milestone::GroupFinished), 8);
        QCOMPARE(kinds.indexOf(Milestone::LastStar), 3 * everyLevel().size() - 1);
        QCOMPARE(kinds.count(Milestone::LastStar), 1);
    }

    void aNewPuzzleIsNeverObviousAndHasOnlyWhatWasTaught()
    {
        QVERIFY(isReadyMade(puzzle::readBoard("rr/bb/gg"), 3).finish());
        QVERIFY(isReadyMade(puzzle::readBoard("bbb/Rry/gGy"), 2).finish());
        QVERIFY(!isReadyMade(puzzle::readBoard("r./b./br"), 2).finish());
        QString boards;
        for (Seed seed = 0; seed < 40; ++seed) {
            const int groups = seed % 2 == 0 ? 4 : 5;
            const puzzle::Level level = puzzle::makeLevelWith(Levels::ideasIn(groups), 0, seed).finish();
            QVERIFY(!yieldsToGreed(level.puzzle, level.par).finish() &&
                    !isReadyMade(level.puzzle, level.par).finish());
            QVERIFY(level.puzzle.start.ice == 0 && (groups == 5 || level.puzzle.start.anchors == 0));
            boards += QString::fromStdString(writeBoard(level.puzzle));
        }
        QVERIFY(boards.contains('@'));
    }

    void greedMissesParOnFourInFive()
    {
        QList<ModeInfo> levels = everyLevel();
        levels.removeIf([](const ModeInfo& mode) { return mode.id.endsWith("-1"); });
        const auto missed = std::ranges::count_if(levels, [](const ModeInfo& mode) {
            return !yieldsToGreed(puzzleOf(mode), mode.level->par).finish();
        });
        qInfo() << "Greed misses par on" << missed << "of" << levels.size();
        QCOMPARE_GE(5 * missed, 4 * levels.size());
    }

    void noLevelIsAMirrorImageOrARecolouring()
    {
        QSet<QString> seen;
        for (const ModeInfo& mode : everyLevel()) {
            QStringList mirrored = mode.level->board.split('/');
            for (QString& row : mirrored) {
                std::ranges::reverse(row);
            }
            const QString shape = std::min(recoloured(mode.level->board), recoloured(mirrored.join('/')));
            QVERIFY2(!seen.contains(shape), qPrintable(mode.id));
            seen.insert(shape);
        }
    }

    /// A level that is added later needs a sum of its own. This one never changes.
    void releasedLevelsNeverChange()
    {
        QCryptographicHash sum(QCryptographicHash::Sha256);
        for (const char* group :
             {"paths", "gravity", "loops", "gaps", "anchors", "ice", "mixtures", "patience"}) {
            for (int number = 1; number <= 15; ++number) {
                const ModeInfo mode = Levels::find(QString("%1-%2").arg(group).arg(number)).value();
                sum.addData((mode.id + ' ' + mode.level->board + '\n').toLatin1());
            }
        }
        QCOMPARE(sum.result().toHex().left(16), "ebd2bdb5e0dc421b");
    }

    void theCommandLineListsThemWithThePlayersStars()
    {
        testing::StoreRig rig;
        rig.add(testing::makeRound({.game = "connect", .mode = "paths-2", .lowerIsBetter = true}, 4));
        const QJsonArray levels = testing::runDotcade(rig.folder.path(), {"levels", "--json"}).json().array();
        QCOMPARE(levels.size(), everyLevel().size());
        QCOMPARE(levels[0]["stars"], 0);
        QCOMPARE(levels[1].toObject(), QJsonObject({{"game", "connect"},
                                                    {"id", "paths-2"},
                                                    {"name", "Paths 2"},
                                                    {"group", "Paths"},
                                                    {"par", 2},
                                                    {"stars", 2},
                                                    {"board", "bb.g/bggg"}}));
        QCOMPARE(testing::runDotcade(rig.folder.path(), {"levels", "--game", "falling", "--json"}).json(),
                 QJsonDocument(QJsonArray()));
        QVERIFY(!testing::runDotcade(rig.folder.path(), {"list", "--json"}).out.contains("paths-1"));
    }
};

CORE_SUITE(LevelsTest)
#include "LevelsTest.moc"
