#include "review/Reviewer.h"

#include <QLocale>
#include <QtConcurrentRun>

#include <algorithm>

namespace dotcade::connect {
namespace {

void reviewInto(QPromise<Review>& promise, const std::vector<Turn>& turns, Seed seed)
{
    promise.setProgressRange(0, static_cast<int>(turns.size()));
    const std::optional<Review> review = reviewRound(turns, seed, [&](int movesDone) {
        promise.setProgressValue(movesDone);
        return !promise.isCanceled();
    });
    if (review) {
        promise.addResult(*review);
    }
}

} // namespace

Reviewer::Reviewer(QObject* parent) : QObject(parent)
{
    connect(&m_work, &QFutureWatcherBase::progressValueChanged, this, &Reviewer::setMovesDone);
    connect(&m_work, &QFutureWatcherBase::resultReadyAt, this, [this] { show(m_work.result()); });
}

void Reviewer::start(ConnectModel* model)
{
    connect(m_secondTry.model(), &GameModel::sounded, model, &GameModel::sounded, Qt::UniqueConnection);
    const auto& rules = static_cast<const ConnectRules&>(model->round()->rules());
    m_moveCount = rules.moves();
    m_score = rules.score();
    m_work.cancel();
    m_work.setFuture(QtConcurrent::run(reviewInto, rules.turns(), model->round()->record().seed));
    setMovesDone(0);
    enter(Working);
}

void Reviewer::cancel()
{
    if (m_state == Working) {
        m_work.cancel();
        enter(Cancelled);
    }
}

QString Reviewer::summary() const
{
    if (m_costliest.isEmpty()) {
        return tr("Expected points given away at each move. None was a mistake.");
    }
    const ReviewedMove& worst = *m_moves[m_costliest.first()];
    return tr("Expected points given away at each move. The costliest mistake was move %L1, with %2.")
        .arg(worst.index() + 1)
        .arg(Wording::points(worst.assessment().judgement.loss));
}

void Reviewer::setMovesDone(int count)
{
    m_movesDone = count;
    emit progressed();
}

void Reviewer::show(const Review& review)
{
    qDeleteAll(std::exchange(m_moves, {}));
    for (const Assessment& move : review.moves) {
        m_moves.append(new ReviewedMove(static_cast<int>(m_moves.size()), move, this));
    }
    const std::vector<int> costliest = review.costliest(3);
    m_costliest = {costliest.begin(), costliest.end()};
    const QLocale locale;
    const auto count = [&](auto kind) { return locale.toString(std::ranges::count_if(review.moves, kind)); };
    m_figures.setFigures({{tr("This round"), locale.toString(m_score)},
                          {tr("The coach"), locale.toString(review.coachScore)},
                          {tr("Mistakes"), count(&Assessment::isMistake)},
                          {tr("Missed loops"), count(&Assessment::isMissedLoop)}});
    chart(review);
    enter(Ready);
}

void Reviewer::chart(const Review& review)
{
    // So that the crumbs of a clean round do not fill the chart.
    double top = 5;
    for (const Assessment& move : review.moves) {
        top = std::max(top, move.judgement.loss);
    }
    ChartContent chart{.start = tr("Move %L1").arg(1),
                       .end = tr("Move %L1").arg(m_moveCount),
                       .summary = summary(),
                       .usual = m_costliest.value(0)};
    for (const ReviewedMove* move : std::as_const(m_moves)) {
        const double loss = move->assessment().judgement.loss;
        //: %1 is like "Move 7: Mistake", and %2 a number of points
        const QString text = tr("%1, %2 given away").arg(move->title(), Wording::points(loss));
        chart.points.append(
            {(move->index() + 0.5) / m_moveCount, loss / top, text, move->assessment().isMistake()});
    }
    m_losses.show(chart);
}

void Reviewer::enter(State state)
{
    m_state = state;
    emit stateChanged();
}

} // namespace dotcade::connect
