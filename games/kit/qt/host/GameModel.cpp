#include "host/GameModel.h"

#include <QLocale>

namespace dotcade {
namespace {

constexpr int UrgentSeconds = 10;

} // namespace

GameModel::GameModel(Round& round) : m_round(round)
{
    connect(&round, &Round::rulesReplaced, this, &GameModel::load);
    connect(&round, &Round::advanced, this, [this] {
        update();
        countDown();
        publish();
    });
    connect(&round, &Round::counted, this, [this](int left) {
        emit sounded(
            {{.hertz = pentatonic(left > 0 ? 5 : 10), .gain = 0.35, .length = left > 0 ? 0.12 : 0.3}});
        Announcer::say(left > 0 ? QLocale().toString(left) : tr("Go"));
    });
    connect(&round, &Round::phaseChanged, this, [this] {
        if (!m_round.isRunning()) {
            cancel();
        }
        publish();
    });
}

bool GameModel::isUrgent() const
{
    return m_round.isRunning() && std::ranges::any_of(m_figures.figures(), &Figure::urgent);
}

void GameModel::setRanked(bool ranked)
{
    if (std::exchange(m_isRanked, ranked) != ranked) {
        emit changed();
    }
}

void GameModel::setLessonsLearnt(int count)
{
    m_lessonsLearnt = count;
    emit changed();
}

void GameModel::learn(int lesson)
{
    if (!hasLearnt(lesson) && !m_round.isSpectating()) {
        setLessonsLearnt(lesson);
        emit lessonLearnt(lesson);
    }
}

void GameModel::load()
{
    m_secondsLeft = secondsLeft();
    reload();
    publish();
}

QList<Figure> GameModel::liveFigures() const
{
    return {scoreFigure()};
}

Figure GameModel::scoreFigure() const
{
    return {tr("Score"), QLocale().toString(m_round.rules().outcome().score.value_or(0))};
}

void GameModel::tick(int left)
{
    emit sounded({{.hertz = pentatonic(10 - std::min(left, 6)), .gain = 0.3, .length = 0.1}});
}

void GameModel::announceWithFigures(const QString& happened) const
{
    QStringList parts{happened};
    for (const Figure& figure : liveFigures()) {
        parts.append(figure.label + ' ' + figure.value);
    }
    Announcer::say(parts.join(". "));
}

void GameModel::publish()
{
    QList<Figure> figures = liveFigures();
    if (m_secondsLeft) {
        figures.insert(std::min<qsizetype>(1, figures.size()), {.label = tr("Time left"),
                                                                .value = QLocale().toString(*m_secondsLeft),
                                                                .urgent = m_secondsLeft <= UrgentSeconds});
    }
    m_figures.setFigures(figures);
    emit changed();
}

std::optional<int> GameModel::secondsLeft() const
{
    const Rules& rules = m_round.rules();
    if (const std::optional<Millis> limit = rules.timeLimit()) {
        return static_cast<int>((*limit - rules.now() + 999) / 1000);
    }
    return {};
}

void GameModel::countDown()
{
    constexpr int LastSeconds = 5;
    const std::optional<int> before = std::exchange(m_secondsLeft, secondsLeft());
    if (m_secondsLeft != before && m_secondsLeft > 0 && m_secondsLeft <= LastSeconds) {
        tick(*m_secondsLeft);
    }
    if (m_secondsLeft != before && (m_secondsLeft == 30 || m_secondsLeft == UrgentSeconds)) {
        Announcer::say(tr("%1 seconds left").arg(*m_secondsLeft));
    }
}

} // namespace dotcade
