#include "EveryMode.h"
#include "RecordBytes.h"
#include "Simulation.h"
#include "core/Replay.h"
#include "support/Play.h"
#include "support/Suite.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>

using namespace dotcade;

/// Every game's rules keep these promises.
class RulesContractTest : public QObject {
    Q_OBJECT

    static constexpr Seed Seeds = 5;
    static constexpr Millis Length = 70'000;

    const Game& game() const
    {
        QFETCH_GLOBAL(QString, game);
        return *m_catalog.find(game);
    }

    std::unique_ptr<Rules> freshRules(Seed seed) const
    {
        QFETCH_GLOBAL(QString, mode);
        return game().plugin().createRules(mode, seed);
    }

    RoundRecord play(Rules& rules, Seed seed, Millis length = Length) const
    {
        QFETCH_GLOBAL(QString, mode);
        RoundRecord record{game().id().toStdString(), mode.toStdString(), game().facts().rulesVersion, seed};
        playUntil(
            rules,
            *createBot(game().plugin(), mode, testing::quickBot(game().facts(), game().mode(mode)), seed),
            length, record.commands);
        record.elapsed = rules.now();
        return record;
    }

    /// Gives the whole final state of a round, as a golden file holds it.
    static QJsonObject describe(const Rules& rules, const QString& record)
    {
        const Outcome outcome = rules.outcome();
        QJsonObject figures;
        for (const auto& [key, value] : outcome.figures) {
            figures[QString::fromStdString(key)] = value;
        }
        QStringList snapshot;
        for (const std::int64_t number : rules.snapshot()) {
            snapshot += QString::number(number);
        }
        return {{"record", record},
                {"score", *outcome.score},
                {"ranked", outcome.ranked},
                {"assisted", outcome.assisted},
                {"device", QString::fromStdString(outcome.device)},
                {"figures", figures},
                {"over", rules.isOver()},
                {"snapshot", snapshot.join(' ')}};
    }

    GameCatalog m_catalog;

private slots:
    void initTestCase_data() { testing::addEveryMode(); }

    void anUntouchedRoundHasNoScore()
    {
        const auto rules = freshRules(1);
        rules->advanceTo(Length);
        QVERIFY(!rules->outcome().score);
    }

    void everyBotScores()
    {
        QFETCH_GLOBAL(QString, mode);
        for (const QString& name : game().bots(mode)) {
            const auto rules = freshRules(1);
            std::vector<TimedCommand> commands;
            playUntil(*rules, *createBot(game().plugin(), mode, name, 1), Length, commands);
            QVERIFY2(rules->outcome().score, qPrintable(name));
        }
    }

    void medalsGetHarderAndRivalsMatchThem()
    {
        QFETCH_GLOBAL(QString, mode);
        const ModeInfo info = game().mode(mode);
        QVERIFY(info.medals.isEmpty() || (info.ranked && info.medals.size() == MedalCount));
        QVERIFY(info.rivals.isEmpty() || (!info.endless && info.rivals.size() == info.medals.size()));
        for (qsizetype medal = 1; medal < info.medals.size(); ++medal) {
            QVERIFY(game().table(mode).isBetter(info.medals[medal], info.medals[medal - 1]));
        }
    }

    void onlyALevelIgnoresTheSeed()
    {
        QFETCH_GLOBAL(QString, mode);
        QCOMPARE(freshRules(1)->snapshot() == freshRules(2)->snapshot(), game().mode(mode).level.has_value());
    }

    void nothingBeatsAProvedPar()
    {
        QFETCH_GLOBAL(QString, mode);
        if (const std::optional<LevelInfo> level = game().mode(mode).level) {
            const auto rules = freshRules(1);
            play(*rules, 1);
            QVERIFY(!level->isProved ||
                    !game().table(mode).isBetter(rules->outcome().score.value(), level->par));
            QVERIFY(!game().table(mode).isBetter(level->twoStars, level->par));
        }
    }

    void aRecordReplaysToTheSameResult()
    {
        for (Seed seed = 0; seed < Seeds; ++seed) {
            const auto played = freshRules(seed);
            const RoundRecord record = toRecord(toBytes(play(*played, seed)));
            const auto replayed = freshRules(record.seed);
            QVERIFY(replay(*replayed, record));
            QCOMPARE(replayed->snapshot(), played->snapshot());
            QVERIFY(replayed->outcome() == played->outcome());
        }
    }

    void oneJumpEqualsManySteps()
    {
        for (Seed seed = 0; seed < Seeds; ++seed) {
            const RoundRecord record = play(*freshRules(seed), seed, 20'000);
            const auto jumped = freshRules(seed);
            QVERIFY(replay(*jumped, record));
            jumped->advanceTo(Length);

            const auto stepped = freshRules(seed);
            ReplayBot bot(record.commands);
            std::vector<TimedCommand> commands;
            Random steps(seed);
            for (Millis time = 0; time < Length;) {
                time = std::min(Length, time + steps.between(1, 40));
                playUntil(*stepped, bot, time, commands);
            }
            QCOMPARE(stepped->now(), jumped->now());
            QCOMPARE(stepped->snapshot(), jumped->snapshot());
            QVERIFY(stepped->outcome() == jumped->outcome());
        }
    }

    void illegalCommandsChangeNothing()
    {
        const std::array numbers = {0, 1, 2, 3, 7, 35, 36, 300, 600, -1, 100'000, INT_MAX, INT_MIN};
        const auto pick = [&](Random& random) { return numbers[random.below(numbers.size())]; };
        int refused = 0;
        for (Seed seed = 0; seed < Seeds; ++seed) {
            Random random(seed);
            const auto rules = freshRules(seed);
            for (int attempt = 0; attempt < 1000; ++attempt) {
                rules->advanceTo(rules->now() + random.below(30));
                Command command{.verb = pick(random)};
                command.args.resize(random.below(7));
                std::ranges::generate(command.args, [&] { return pick(random); });
                const auto before = std::pair(rules->snapshot(), rules->outcome());
                if (!rules->apply(command)) {
                    ++refused;
                    QVERIFY(before == std::pair(rules->snapshot(), rules->outcome()));
                }
            }
        }
        QVERIFY(refused > 1000);
    }

    /// Set DOTCADE_WRITE_GOLDEN to add the record for a new mode or rules version. None is ever rewritten.
    void behaviourChangesOnlyWithTheRulesVersion()
    {
        QFETCH_GLOBAL(QString, mode);
        QFETCH_GLOBAL(QString, label);
        const QString path = QString("%1/%2-%3-%4.json")
                                 .arg(QFINDTESTDATA("golden"), game().id(), label)
                                 .arg(game().facts().rulesVersion);
        if (!QFile::exists(path)) {
            if (!qEnvironmentVariableIsSet("DOTCADE_WRITE_GOLDEN")) {
                // A game or its levels may start without any, so that they need no edit outside their folder.
                const QString family = game().id() + (game().mode(mode).level ? "-*-level-*" : "-*");
                QVERIFY2(QFileInfo(path).dir().entryList({family}).isEmpty(),
                         "No golden record for this mode and version. Add one with DOTCADE_WRITE_GOLDEN=1.");
                QSKIP("There are no golden records yet. Add them with DOTCADE_WRITE_GOLDEN=1.");
            }
            const auto rules = freshRules(2030);
            const QString record = toBytes(play(*rules, 2030)).toBase64();
            QSaveFile file(path);
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write(QJsonDocument(describe(*rules, record)).toJson());
            QVERIFY(file.commit());
        }
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QJsonDocument golden = QJsonDocument::fromJson(file.readAll());
        const RoundRecord record = toRecord(QByteArray::fromBase64(golden["record"].toString().toLatin1()));
        const auto rules = game().plugin().createRules(QString::fromStdString(record.mode), record.seed);
        QVERIFY(replay(*rules, record));
        QCOMPARE(describe(*rules, golden["record"].toString()), golden.object());
    }
};

CORE_SUITE(RulesContractTest)
#include "RulesContractTest.moc"
