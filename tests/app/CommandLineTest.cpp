#include "support/Files.h"
#include "support/Program.h"
#include "support/StoreRig.h"
#include "support/Suite.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonObject>

using namespace dotcade;
using namespace dotcade::testing;

class CommandLineTest : public QObject {
    Q_OBJECT

    static Finished run(const StoreRig& rig, const QString& line)
    {
        return runDotcade(rig.folder.path(), QProcess::splitCommand(line));
    }

private slots:
    void listNamesGamesAndModes()
    {
        const QJsonDocument games = run({}, "list --json").json();
        QCOMPARE(games[0]["id"], "falling");
        QCOMPARE(games[0]["name"], "Falling Dots");
        const QJsonValue moves = games[2]["modes"][1];
        QCOMPARE(moves["id"], "moves");
        QCOMPARE(moves["name"], "Moves");
        QCOMPARE(moves["medals"].toArray().size(), 5);
        QCOMPARE(moves["rivals"], QJsonArray({"thread", "ribbon", "rope", "cable", "lasso"}));
        QCOMPARE(games[1]["modes"][0]["rivals"], QJsonArray());
        QVERIFY(run({}, "list").out.contains("timed, moves, endless"));
    }

    void scoresComeBestFirst()
    {
        StoreRig rig;
        QCOMPARE(run(rig, "scores --json").json(), QJsonDocument(QJsonArray()));
        for (const int score : {300, 210, 250}) {
            rig.add(makeRound(Times, score, score));
            rig.add(makeRound(Points, score));
        }
        QCOMPARE(run(rig, "scores --json").json().array().size(), 6);
        QCOMPARE(run(rig, "scores --json --mode moves").json()[0]["score"], 300);
        const QJsonArray best = run(rig, "scores --game reaction --limit 1 --json").json().array();
        QCOMPARE(best, QJsonArray{QJsonObject({{"game", "reaction"},
                                               {"mode", "single"},
                                               {"score", 210},
                                               {"result", "210"},
                                               {"player", "Player"},
                                               {"playedAt", "2030-01-01T00:03:30.000Z"},
                                               {"ranked", true}})});
    }

    void simulateRepeatsAndStoresNothing()
    {
        StoreRig rig;
        const QString line = "simulate --game connect --mode moves --bot greedy --rounds 20 --json --seed ";
        const QJsonDocument result = run(rig, line + "5").json();
        QCOMPARE(result["rounds"], 20);
        QVERIFY(result["msPerMove"].toDouble() > 0);
        QVERIFY(result["meanDotsCleared"].toDouble() >= 60);
        QCOMPARE(run(rig, line + "5").json()["meanScore"], result["meanScore"]);
        QVERIFY(run(rig, line + "500").json()["meanScore"] != result["meanScore"]);
        QVERIFY(rig.everyRound(Points).isEmpty());
    }

    void solveTakesABoardOrItsCode()
    {
        const QJsonDocument solved = run({}, R"(solve "r. / b." br --json)").json();
        QCOMPARE(solved["board"], "r./b./br");
        QCOMPARE(solved["solvable"], true);
        QCOMPARE(solved["par"], 2);
        QCOMPARE(solved["moves"].toArray().size(), 2);
        QCOMPARE(solved["moves"][1], QJsonArray({QJsonArray{3, 1}, QJsonArray{3, 2}}));
        const QString code = solved["code"].toString();
        QCOMPARE(run({}, "solve --json https://example.org/#" + code).json(), solved);
        QVERIFY(run({}, "verify " + code).err.contains("solve"));

        const QJsonDocument lost = run({}, "solve rb --json").json();
        QVERIFY(lost["solvable"] == false && lost["par"].isNull() && lost["moves"] == QJsonArray());
        QVERIFY(run({}, "solve rb/rx").err.contains("Row 2, column 2"));
        QVERIFY(run({}, "solve " + code.chopped(4)).err.contains("cut short"));
    }

    void aWrongCallNamesItsCause_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("--game pong") << "falling, reaction, connect";
        QTest::newRow("--game connect --mode zen") << "timed, moves, endless";
        QTest::newRow("--mode moves") << "needs --game";
        QTest::newRow("--size big") << "WIDTHxHEIGHT";
        QTest::newRow("--seed -1") << "whole number";
        QTest::newRow("--colour") << "colour";
        QTest::newRow("dance") << "list, levels, scores, simulate";
        QTest::newRow("list --limit 3") << "--limit does not go with 'list'";
        QTest::newRow("list all") << "takes no 'all'";
        QTest::newRow("scores --limit ten") << "not 'ten'";
        QTest::newRow("simulate --game connect") << "needs --mode";
        QTest::newRow("simulate --game connect --mode moves --bot oracle") << "greedy";
        QTest::newRow("simulate --game connect --mode moves --rounds 0") << "from 1 to 1000000";
    }
    void aWrongCallNamesItsCause()
    {
        QFETCH(QString, cause);
        const Finished finished = run({}, QTest::currentDataTag());
        QCOMPARE(finished.status, 2);
        QCOMPARE(finished.out, "");
        QVERIFY2(finished.err.contains(cause), qPrintable(finished.err));
    }

    void helpAndVersionNeedNoDisplay()
    {
        QVERIFY(run({}, "--help").out.contains("dotcade simulate"));
        QVERIFY(run({}, "--version").out.startsWith("dotcade 1."));
    }

    void aWindowWithoutADisplayFailsPlainly()
    {
        const Finished finished = run({}, "");
        QCOMPARE(finished.status, 1);
        QVERIFY(finished.err.contains("--screenshot") && finished.err.contains("xvfb-run"));
    }

    void aScreenshotNeedsNoDisplay()
    {
        const StoreRig rig;
        const QString file = rig.folder.filePath("shot.png");
        QCOMPARE(run(rig, "--size 400x700 --screenshot " + file).status, 0);
        const QImage image(file);
        QCOMPARE(image.size(), QSize(400, 700));
        QCOMPARE(image.pixelColor(1, 1), QColor("#FAF7F2"));
        QCOMPARE(run(rig, "--screenshot " + file + "/no.png").status, 1);
    }

    void aDamagedStoreIsReported()
    {
        const StoreRig rig;
        writeFile(rig.path(), QByteArray(2000, '?'));
        const Finished finished = run(rig, "scores");
        QCOMPARE(finished.status, 0);
        QVERIFY(finished.err.contains("set aside"));
    }
};

CORE_SUITE(CommandLineTest)
#include "CommandLineTest.moc"
