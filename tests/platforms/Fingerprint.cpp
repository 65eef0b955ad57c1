// Prints what must be the same on every machine, a line each: records, share codes, daily seeds, made levels
// and the coach's advice. tests/install/arm.sh and the tests of the site compare two builds by it.
//
// With arguments, it also plays 100 rounds of every mode, and replays each argument as a record in Base64.

#include "DailySeed.h"
#include "GameCatalog.h"
#include "RecordBytes.h"
#include "ShareCode.h"
#include "Simulation.h"
#include "VerifiedRecord.h"
#include "rules/Review.h"
#include "rules/Strategies.h"

#include <QCoreApplication>

#include <iostream>

using namespace dotcade;

namespace {

constexpr std::array<Seed, 3> Seeds = {1, 4'000'000'000, 0xFEDC'BA98'7654'3210};
constexpr Millis EndlessLength = 30'000;
constexpr int Days = 366;
constexpr Seed MadeLevels = 10;
constexpr Seed ManyRounds = 100;

void printNumbers(const auto& numbers)
{
    for (const auto number : numbers) {
        std::cout << ' ' << number;
    }
}

void printRound(const Game& game, const QString& mode, const QString& bot, Seed seed)
{
    RoundRecord record{game.id().toStdString(), mode.toStdString(), game.facts().rulesVersion, seed};
    const std::unique_ptr<Rules> rules = game.plugin().createRules(mode, seed);
    const Millis end = game.factsOf(mode).endless ? EndlessLength : RoundRecord::MaxElapsed;
    playUntil(*rules, *createBot(game.plugin(), mode, bot, seed), end, record.commands);
    record.elapsed = rules->now();
    const Bytes encoded = encode(record);
    const QByteArray bytes = QByteArrayView(encoded).toByteArray();
    const std::string name = record.game + '/' + record.mode + ' ' + bot.toStdString();

    std::cout << "record " << name << ' ' << bytes.toHex().toStdString();
    printNumbers(rules->snapshot());
    std::cout << '\n';
    if (const std::optional<int> score = rules->outcome().score) {
        std::cout << "code " << name << ' ' << *score << ' ' << ShareCode::write(bytes).toStdString() << '\n';
    }
}

void printRounds(const Game& game)
{
    for (const QString& mode : game.modeIds()) {
        for (const QString& bot : game.bots(mode)) {
            for (const Seed seed : Seeds) {
                printRound(game, mode, bot, seed);
            }
        }
    }
}

void printManyRounds(const Game& game)
{
    for (const QString& mode : game.modeIds()) {
        for (Seed seed = 1; seed <= ManyRounds; ++seed) {
            printRound(game, mode, game.bots(mode).first(), seed);
        }
    }
}

void printReplay(const GameCatalog& catalog, const QByteArray& record)
{
    const VerifiedRecord verified(*catalog.find(QString::fromStdString(toRecord(record).game)), record);
    std::cout << "replay " << verified.succeeded();
    if (verified.succeeded()) {
        std::cout << ' ' << verified.rules().outcome().score.value_or(-1);
        printNumbers(verified.rules().snapshot());
    }
    std::cout << '\n';
}

void printDailySeeds(const Game& game)
{
    for (int offset = 0; offset < Days; ++offset) {
        const QDate day = QDate(2028, 1, 1).addDays(offset);
        std::cout << "daily " << dailySeed(day, game.id()) << ' ' << dailyLevelSeed(day, game.id()) << '\n';
    }
}

void printMadeLevels(const Game& game)
{
    for (int difficulty = 0; game.levels() && difficulty < game.levels()->difficulties.size(); ++difficulty) {
        for (Seed seed = 1; seed <= MadeLevels; ++seed) {
            const QString level = game.plugin().makeLevel(difficulty, seed);
            std::cout << "level " << level.toStdString() << '\n';
            if (seed == 1) {
                printRound(game, level, game.bots(level).first(), seed);
            }
        }
    }
}

/// The figures are printed to their last bit.
void printAdvice(Seed seed)
{
    connect::ConnectRules rules(connect::MovesLimits, seed);
    Random random(seed);
    while (!rules.isOver()) {
        rules.apply(connect::toCommand(connect::greedyMove(rules.board(), {}, random)));
        const connect::coach::Judgement judgement =
            connect::assess(rules.decisions().back()).finish().judgement;
        std::cout << "advice " << std::hexfloat << judgement.loss << ' ' << judgement.noise;
        printNumbers(connect::toCommand(judgement.best).args);
        std::cout << '\n';
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const GameCatalog catalog;
    for (const Game* game : catalog.games()) {
        printRounds(*game);
        printDailySeeds(*game);
        printMadeLevels(*game);
    }
    std::ranges::for_each(Seeds, printAdvice);
    if (argc > 1) {
        for (const Game* game : catalog.games()) {
            printManyRounds(*game);
        }
        for (const char* record : std::span(argv, argc).subspan(1)) {
            printReplay(catalog, QByteArray::fromBase64(record));
        }
    }
    return catalog.games().isEmpty() ? 1 : 0;
}
