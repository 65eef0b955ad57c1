#include "Players.h"
#include "support/StoreRig.h"
#include "support/Suite.h"

using namespace dotcade;
using namespace dotcade::testing;
using Refusal = Players::Refusal;

class PlayersTest : public QObject {
    Q_OBJECT

    static Refusal add(StoreRig& rig, const QString& name)
    {
        return rig.use([&](ScoreStore& store) { return Players(store).add(name); });
    }
    static Refusal rename(StoreRig& rig, PlayerId player, const QString& name)
    {
        return rig.use([&](ScoreStore& store) { return Players(store).rename(player, name); });
    }
    static Refusal remove(StoreRig& rig, PlayerId player)
    {
        return rig.use([&](ScoreStore& store) { return Players(store).remove(player); });
    }
    static QStringList names(StoreRig& rig)
    {
        QStringList names;
        for (const Player& player : rig.use([](ScoreStore& store) { return Players(store).all(); })) {
            names.append(player.name);
        }
        return names;
    }

private slots:
    void namesAreCleaned_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("stored");
        QTest::newRow("spaces") << " \tleft \n hand "
                                << "left hand";
        QTest::newRow("decomposed") << "\u1112\u1161\u11ab"
                                    << "한";
        QTest::newRow("controls") << "\a a\x7f" + QString(QChar(0x202e)) + 'b' << "ab";
        QTest::newRow("invisible") << "\u200b"
                                   << "";
        QTest::newRow("long") << QString("🙂").repeated(41) << QString("🙂").repeated(40);
        QTest::newRow("cut at a space") << QString(39, 'a') + " b" << QString(39, 'a');
    }
    void namesAreCleaned()
    {
        QFETCH(QString, typed);
        QFETCH(QString, stored);
        QCOMPARE(cleanPlayerName(typed), stored);
        QCOMPARE(cleanPlayerName(stored), stored);
    }

    void namesStayText()
    {
        StoreRig rig;
        const QStringList odd{"=1+1", "<b>x</b>", "'); --", "둘째", "007"};
        for (const QString& name : odd) {
            QCOMPARE(add(rig, name), Refusal::None);
        }
        QCOMPARE(names(rig), QStringList{"Player"} + odd);
    }

    void emptyAndTakenNamesAreRefused()
    {
        StoreRig rig;
        QCOMPARE(add(rig, "  "), Refusal::EmptyName);
        for (const char* name : {" player", "Player\u200E", "Pla\u00ADyer", "\u3164Player", "Player\uFE0F",
                                 "Player\U000E0041", "Player\u2800", "Player \u2060"}) {
            QCOMPARE(add(rig, name), Refusal::NameTaken);
        }
        QCOMPARE(add(rig, "\u200E\u3164"), Refusal::EmptyName);
        QCOMPARE(add(rig, "Guest"), Refusal::None);
        QCOMPARE(rename(rig, 2, "PLAYER"), Refusal::NameTaken);
        QCOMPARE(rename(rig, 2, ""), Refusal::EmptyName);
        QCOMPARE(rename(rig, 2, "GUEST"), Refusal::None);
        QCOMPARE(rename(rig, 3, "Nobody"), Refusal::Gone);
        QCOMPARE(names(rig), QStringList({"Player", "GUEST"}));
    }

    void aPlayersRoundsGoWithThemAndTheLastPlayerStays()
    {
        StoreRig rig;
        QCOMPARE(add(rig, "Guest"), Refusal::None);
        for (const int player : {1, 2, 1}) {
            StoredRound round = makeRound(Points, player);
            round.player = player;
            QVERIFY(rig.add(round));
        }
        QCOMPARE(rig.use([](ScoreStore& store) { return Players(store).roundCount(1); }), 2);
        QCOMPARE(remove(rig, 1), Refusal::None);
        QCOMPARE(remove(rig, 1), Refusal::Gone);
        QCOMPARE(remove(rig, 2), Refusal::LastPlayer);
        QCOMPARE(scoresOf(rig.everyRound(Points)), QList{2});
    }
};

CORE_SUITE(PlayersTest)
#include "PlayersTest.moc"
