// work_timer coach|puzzles|slices: runs long work through `inBackground` and prints milliseconds as JSON. The
// first two time whole tasks on threads, and the last times each slice on one thread.

#include "BackupFile.h"
#include "GameCatalog.h"
#include "Pace.h"
#include "RecordBytes.h"
#include "Simulation.h"
#include "VerifiedRecord.h"
#include "Work.h"
#include "board/ConnectModel.h"
#include "host/ReplayMoment.h"
#include "puzzles/Levels.h"
#include "puzzles/PuzzleModel.h"
#include "rules/Review.h"
#include "rules/Strategies.h"
#include "rules/puzzle/Generator.h"
#include "rules/puzzle/MoveFinder.h"
#include "service/ScoreService.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTextStream>
#include <QUuid>

#include <ctime>

using namespace dotcade;
using namespace dotcade::connect;

namespace {

constexpr Seed Rounds = 10;
constexpr int WalksPerLevel = 10;
constexpr Seed NewPuzzles = 100;
constexpr int ImportedRounds = 10'000;
constexpr Millis Hour = 3'600'000;

double cpuMilliseconds()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

/// Gathers a row of figures for each kind of work, with one figure for each task.
class Timings {
public:
    explicit Timings(bool ofSlices) : m_ofSlices(ofSlices)
    {
        platform::chooseWorkForm(ofSlices ? platform::WorkForm::OneThread : platform::WorkForm::Threads);
    }

    template <typename Work>
    void add(const QString& row, Work work)
    {
        inBackground(QCoreApplication::instance(), std::move(work), [](const auto& /*result*/) {});
        addUntil(row, [] { return backgroundTasks() == 0; });
    }

    /// A slice counts as a whole turn of the event loop, in CPU time so that other programs do not add to it.
    void addUntil(const QString& row, const std::function<bool()>& isDone)
    {
        QElapsedTimer whole;
        whole.start();
        double longestSlice = 0;
        while (!isDone()) {
            const double start = cpuMilliseconds();
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            longestSlice = std::max(longestSlice, cpuMilliseconds() - start);
        }
        m_rows[row].append(m_ofSlices ? longestSlice : static_cast<double>(whole.nsecsElapsed()) / 1e6);
    }

    QByteArray toJson() const
    {
        QJsonObject rows;
        for (const auto& [name, figures] : m_rows) {
            rows[name] = figures;
        }
        return QJsonDocument(rows).toJson();
    }

private:
    bool m_ofSlices;
    std::map<QString, QJsonArray> m_rows;
};

void timeCoach(Timings& timings)
{
    for (Seed seed = 1; seed <= Rounds; ++seed) {
        const Strategy strategy = seed % 2 == 0 ? greedyMove : randomMove;
        ConnectRules rules(MovesLimits, seed);
        Random random(seed);
        while (!rules.isOver()) {
            timings.add("The coach's hint",
                        std::bind_front(ConnectModel::advise, rules.board(), rules.movesLeft()));
            rules.apply(toCommand(strategy(rules.board(), {}, random)));
        }
        timings.add("A review of 30 moves", [&] { return reviewRound(rules.decisions(), seed); });
    }
}

/// Asks for a hint at every position of a line of random moves, most of them wrong.
void timeWalk(Timings& timings, const puzzle::Puzzle& board, Random& random)
{
    puzzle::MoveFinder finder(std::numeric_limits<std::int64_t>::max());
    for (std::vector line{board.start}; !board.isSolved(line.back());) {
        timings.add("A level's hint", std::bind_front(PuzzleAdvice::seek, board, line));
        const std::vector<puzzle::Cells> moves = finder.movesOf(line.back()).finish();
        if (moves.empty()) {
            return;
        }
        line.push_back(board.after(line.back(), moves[random.below(static_cast<int>(moves.size()))]));
    }
}

void timePuzzles(Timings& timings)
{
    Random random(1);
    for (const LevelGroup& group : Levels::groups()) {
        for (const ModeInfo& mode : group.levels) {
            for (int count = 0; count < WalksPerLevel; ++count) {
                timeWalk(timings, puzzle::readBoard(mode.level.value().board.toStdString()), random);
            }
        }
    }
    for (int difficulty = 0; difficulty < puzzle::DifficultyCount; ++difficulty) {
        for (Seed seed = 0; seed < NewPuzzles; ++seed) {
            timings.add(
                "A new puzzle, " + Levels::describe().difficulties[difficulty],
                std::bind_front(puzzle::makeLevelWith, puzzle::Ideas{true, true, true}, difficulty, seed));
        }
    }
}

/// The first board has too many moves, and the second has very many positions.
void timeHopelessBoards(Timings& timings)
{
    for (const char* text :
         {"bgrrrr/gbrrrr/rrrrrr/rrrrrr/rrrrrr/rrrrrr", "grgggr/gyrgpg/yppprb/ppppgr/pbpppr/yyrrbg"}) {
        const puzzle::Puzzle board = puzzle::readBoard(text);
        timings.add("A board that is hard for the solver",
                    std::bind_front(PuzzleAdvice::seek, board, std::vector{board.start}));
    }
}

void timeRivals(Timings& timings, const Game& game, const ModeInfo& mode)
{
    for (const RivalInfo& rival : mode.rivals) {
        for (Seed seed = 1; seed <= Rounds; ++seed) {
            timings.add("A rival's round",
                        [&] { return recordOfBotInSteps(game, mode.id, rival.bot, seed); });
        }
    }
}

/// The round lasts an hour, unless it ends sooner by itself.
void timeReplays(Timings& timings, const Game& game, const ModeInfo& mode)
{
    RoundRecord record{game.id().toStdString(), mode.id.toStdString(), game.facts().rulesVersion, 1};
    const std::unique_ptr<Rules> rules = game.plugin().createRules(mode.id, record.seed);
    const QString bot = game.id() == "connect" ? "greedy" : game.bots(mode.id).first();
    playUntil(*rules, *createBot(game.plugin(), mode.id, bot, record.seed), Hour, record.commands);
    record.elapsed = rules->now();
    const QByteArray bytes = toBytes(record);
    timings.add("Verifying up to an hour's record", [&] { return VerifiedRecord::inSteps(game, bytes); });
    timings.add("The pace of such a record", [&] { return Pace::inSteps(game, bytes); });
    timings.add("Seeking to the end of such a record",
                [&] { return ReplayMoment::inSteps(game.plugin(), mode.id, record, record.elapsed); });
}

/// Reads a backup of 10,000 rounds of Connect, and then adds them to an empty store.
void timeImport(Timings& timings, const GameCatalog& catalog)
{
    StoredRound round{.playerName = "Player",
                      .game = "connect",
                      .mode = "moves",
                      .record = toBytes(recordOfBot(*catalog.find("connect"), "moves", "greedy", 1))};
    Backup backup{.players = {round.playerName}};
    for (int count = 0; count < ImportedRounds; ++count) {
        round.uid = QUuid::createUuid().toString(QUuid::Id128);
        round.score = count % 300;
        round.playedAt = utcTime(Hour * count);
        backup.rounds.append(round);
    }
    timings.add("Reading a backup of 10,000 rounds", std::bind_front(readBackup, writeBackup(backup)));

    const QTemporaryDir folder;
    ScoreService scores(folder.path(), catalog.tables());
    // The launcher has made and checked the store before any import.
    scores.write(
        &scores, [](ScoreStore&) { return true; }, [](bool) {});
    scores.flush();
    std::optional<Imported> imported;
    scores.import(backup, &scores, [&](const Imported& news) { imported = news; });
    timings.addUntil("Storing those rounds", [&] { return scores.isIdle(); });
    if (imported.value().rounds != ImportedRounds) {
        qFatal("The import lost rounds.");
    }
}

void timeEverything(Timings& timings)
{
    timeCoach(timings);
    timePuzzles(timings);
    timeHopelessBoards(timings);
    const GameCatalog catalog;
    timeImport(timings, catalog);
    for (const Game* game : catalog.games()) {
        for (const ModeInfo& mode : game->modes()) {
            timeRivals(timings, *game, mode);
            timeReplays(timings, *game, mode);
        }
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QHash<QString, void (*)(Timings&)> benchmarks{
        {"coach", timeCoach}, {"puzzles", timePuzzles}, {"slices", timeEverything}};
    const QString name = QCoreApplication::arguments().value(1);
    if (!benchmarks.contains(name)) {
        QTextStream(stderr) << "Usage: work_timer coach|puzzles|slices\n";
        return 2;
    }
    Timings timings(name == "slices");
    benchmarks[name](timings);
    QTextStream(stdout) << timings.toJson();
    return 0;
}
