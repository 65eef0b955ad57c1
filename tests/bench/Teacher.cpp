// Prints, as JSON, the milliseconds that Connect's hints and 30-move reviews take on rounds of two bots.

#include "board/ConnectModel.h"
#include "rules/Review.h"
#include "rules/Strategies.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTextStream>

using namespace dotcade;
using namespace dotcade::connect;

namespace {

constexpr Seed Rounds = 10;

double millisecondsFor(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void awaitHint(const Decision& decision)
{
    Hint hint;
    QEventLoop loop;
    QObject::connect(&hint, &Hint::changed, &loop, &QEventLoop::quit);
    hint.seek([decision] { return ConnectModel::advise(decision.board, decision.movesLeft); });
    loop.exec();
}

std::vector<Decision> playRound(Seed seed)
{
    const auto strategy = seed % 2 == 0 ? greedyMove : randomMove;
    ConnectRules rules(Limits{.moves = 30}, seed);
    Random random(seed);
    while (!rules.isOver()) {
        rules.apply(toCommand(strategy(rules.board(), {}, random)));
    }
    return rules.decisions();
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QJsonArray hints;
    QJsonArray reviews;
    for (Seed seed = 1; seed <= Rounds; ++seed) {
        const std::vector<Decision> decisions = playRound(seed);
        for (const Decision& decision : decisions) {
            hints.append(millisecondsFor([&] { awaitHint(decision); }));
        }
        reviews.append(millisecondsFor([&] { reviewRound(decisions, seed, [](int) { return true; }); }));
    }
    QTextStream(stdout) << QJsonDocument(QJsonObject{{"hints", hints}, {"reviews", reviews}}).toJson();
    return 0;
}
