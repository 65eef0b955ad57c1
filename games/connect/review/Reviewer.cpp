#include "review/Reviewer.h"

#include <QLocale>
#include <QtConcurrentRun>

#include <algorithm>

namespace dotcade::connect {
namespace {

void reviewInto(QPromise<Review>& promise, const std::vector<Decision>& decisions, Seed seed)
{
    promise.setProgressRange(0, static_cast<int>(decisions.size()));
    const std::optional<Review> review = reviewRound(decisions, seed, [&](int movesDone) {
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
    m_secondTry.setTime(model->round()->clock().source());
    const auto& rules = static_cast<const ConnectRules&>(model->round()->rules());
    m_moveCount = rules.moves();
    m_score = rules.score();
    m_work.cancel();
    m_work.setFuture(QtConcurrent::run(reviewInto, rules.decisions(), model->round()->record().seed));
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

void Reviewer::openLesson(int lesson)
{
    putOnBoard(m_moves.at(m_lessons.value(lesson, -1)), lesson);
}

void Reviewer::tryOpenedMove()
{
    putOnBoard(m_moves.opened(), -1);
}

void Reviewer::setMovesDone(int count)
{
    m_movesDone = count;
    emit progressed();
}

void Reviewer::show(const Review& review)
{
    m_moves.show(review);
    const std::vector<int> lessons = review.lessons();
    m_lessons = {lessons.begin(), lessons.end()};
    const QLocale locale;
    const auto count = [&](auto kind) { return locale.toString(std::ranges::count_if(review.moves, kind)); };
    m_figures.setFigures({{tr("This round"), locale.toString(m_score)},
                          {tr("The coach"), locale.toString(review.coachScore)},
                          {tr("Mistakes"), count(&Assessment::isMistake)},
                          {tr("Missed loops"), count(&Assessment::isMissedLoop)}});
    enter(Ready);
    openLesson(0);
}

void Reviewer::putOnBoard(const ReviewedMove* move, int lesson)
{
    if (move) {
        m_lesson = lesson;
        emit lessonChanged();
        m_secondTry.begin(*move);
    }
}

void Reviewer::enter(State state)
{
    m_state = state;
    emit stateChanged();
}

} // namespace dotcade::connect
