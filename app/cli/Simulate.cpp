#include "Commands.h"
#include "Output.h"
#include "Simulation.h"
#include "core/Statistics.h"

#include <QJsonObject>

namespace dotcade::cli {

void simulate(const Arguments& arguments, const GameCatalog& catalog)
{
    const Game* game = arguments.game(catalog);
    if (!game) {
        throw Failure(Failure::WrongCall,
                      QString("'simulate' needs --game. Choose from: %1.").arg(catalog.ids().join(", ")));
    }
    if (!arguments.has("mode")) {
        throw Failure(Failure::WrongCall,
                      QString("'simulate' needs --mode. Choose from: %1.").arg(game->modeIds().join(", ")));
    }
    const QString mode = arguments.mode(*game);
    const QString bot = arguments.choice("bot", game->bots(mode));
    const quint64 rounds = arguments.number("rounds", 1, 1'000'000).value_or(100);
    const Seed firstSeed = arguments.seed().value_or(1);

    Simulation simulation(game->plugin(), game->mode(mode), bot);
    for (quint64 round = 0; round < rounds; ++round) {
        simulation.play(firstSeed + round);
        showProgress(round + 1, rounds);
    }

    QJsonObject json{
        {"rounds", static_cast<qint64>(rounds)}, {"bot", bot}, {"msPerMove", simulation.msPerMove()}};
    QList<QStringList> rows = {{"Figure", "Mean", "Standard error"}};
    const auto report = [&](const QString& key, const std::vector<double>& values) {
        const QString suffix = key.first(1).toUpper() + key.sliced(1);
        const double mean = statistics::mean(values);
        const double error = statistics::standardError(values);
        json["mean" + suffix] = mean;
        json["standardError" + suffix] = error;
        rows.append({key, QString::number(mean, 'f', 2), QString::number(error, 'f', 2)});
    };
    report("score", simulation.scores());
    json["medianScore"] = statistics::median(simulation.scores());
    for (const auto& [key, values] : simulation.figures()) {
        report(QString::fromStdString(key), values);
    }

    if (arguments.has("json")) {
        print(QJsonDocument(json));
    } else {
        print(QString("Rounds: %1, bot: %2, ms per move: %3\n")
                  .arg(rounds)
                  .arg(bot)
                  .arg(simulation.msPerMove(), 0, 'f', 3));
        printTable(rows);
    }
}

} // namespace dotcade::cli
