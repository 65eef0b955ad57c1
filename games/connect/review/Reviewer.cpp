#include "review/Reviewer.h"

#include "host/Background.h"

#include <QLocale>
#include <QTimer>

#include <algorithm>
#include <atomic>

namespace dotcade::connect {

void Reviewer::start(ConnectModel* model)
{
    connect(m_secondTry.model(), &GameModel::sounded, model, &GameModel::sounded, Qt::UniqueConnection);
    m_secondTry.setTime(model->round()->clock().source());
    const auto& rules = static_cast<const ConnectRules&>(model->round()->rules());
    m_moveCount = rules.moves();
    m_score = rules.score();

    // The review may run on another thread and outlive this object, so it leaves its count to be fetched.
    const auto movesDone = std::make_shared<std::atomic<int>>(0);
    auto* progress = new QTimer(&m_work.emplace());
    progress->callOnTimeout(this, [this, movesDone] { setMovesDone(*movesDone); });
    progress->start(50);
    inBackground(
        &*m_work,
        [decisions = rules.decisions(), seed = model->round()->record().seed, movesDone] {
            return reviewRound(decisions, seed, [movesDone](int count) { *movesDone = count; });
        },
        std::bind_front(&Reviewer::show, this));
    setMovesDone(0);
    enter(Working);
}

void Reviewer::cancel()
{
    if (m_state == Working) {
        m_work.reset();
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
    m_work.reset();
    setMovesDone(m_moveCount);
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
