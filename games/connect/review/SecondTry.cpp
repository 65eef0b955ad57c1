#include "review/SecondTry.h"

#include "host/Background.h"

namespace dotcade::connect {
namespace {

Cue praiseCue()
{
    return {{.hertz = pentatonic(7), .gain = 0.35, .delay = 0.3},
            {.hertz = pentatonic(10), .gain = 0.35, .delay = 0.42}};
}

} // namespace

std::unique_ptr<Rules> SecondTry::OneMovePlugin::createRules(const QString& /*mode*/, Seed seed) const
{
    return std::make_unique<ConnectRules>(Limits{.moves = 1}, seed, board);
}

SecondTry::SecondTry() : m_round(m_plugin, "moves", 0), m_model(m_round), m_demonstration(*m_model.chain())
{
    connect(&m_round, &Round::phaseChanged, this, &SecondTry::judgeMove);
    connect(&m_demonstration, &Demonstration::finished, this, &SecondTry::playCoachsMove);
}

void SecondTry::begin(const ReviewedMove& move)
{
    m_index = move.index();
    m_first = move.assessment();
    m_plugin.board = m_first.decision.board;
    tryAgain();
}

void SecondTry::tryAgain()
{
    putPositionBack();
    enter(Trying);
    m_round.resume();
    speak();
}

void SecondTry::showCoachsMove()
{
    putPositionBack();
    enter(Showing);
    speak();
    m_demonstration.start(m_first.decision.board, m_first.judgement.best, m_time);
}

QString SecondTry::headline() const
{
    if (m_step == Tried || m_step == Found) {
        return ReviewWording::comparison(m_attempt, m_first);
    }
    return m_step >= Showing ? ReviewWording::explanation(m_first.reason) : ReviewWording::challenge(m_first);
}

QString SecondTry::detail() const
{
    switch (m_step) {
    case Closed:
    case Judging:
        break;
    case Trying:
        //: %2 is like "It cleared 3 reds, for 3 points."
        return tr("Try it on the board. The faint line is move %L1 of the round. %2")
            .arg(m_index + 1)
            .arg(ReviewWording::outcome(m_first.playedReason.clearing));
    case Tried:
        return ReviewWording::outcome(m_attempt.playedReason.clearing);
    case Found:
    case Showing:
    case Shown:
        return ReviewWording::tip(m_first.reason);
    }
    return {};
}

QString SecondTry::routes() const
{
    if (m_step >= Showing) {
        return Wording::route(m_first.judgement.best) + ". " +
               ReviewWording::rings(m_first.reason.subjectsBefore);
    }
    return m_step == Trying ? Wording::route(m_first.decision.played) : QString();
}

QList<int> SecondTry::faintLine() const
{
    const Path& path = m_step == Trying ? m_first.decision.played : m_first.judgement.best;
    return m_step == Trying || m_step == Showing ? QList<int>(path.begin(), path.end()) : QList<int>();
}

int SecondTry::faintColour() const
{
    return (m_step == Trying ? m_first.playedReason : m_first.reason).clearing.colour;
}

QList<int> SecondTry::ringed() const
{
    if (m_step == Found || m_step == Shown) {
        return inFallingOrder(m_first.reason.subjectsAfter);
    }
    return m_step == Showing ? inFallingOrder(m_first.reason.subjectsBefore) : QList<int>();
}

void SecondTry::putPositionBack()
{
    m_judging.reset();
    m_demonstration.stop();
    m_round.restore(RoundRecord());
}

void SecondTry::judgeMove()
{
    const std::vector<Decision>& decisions = static_cast<const ConnectRules&>(m_round.rules()).decisions();
    if (m_step == Trying && !decisions.empty()) {
        Decision decision = m_first.decision;
        decision.played = decisions.front().played;
        inBackground(&m_judging.emplace(), std::bind_front(assess, decision),
                     std::bind_front(&SecondTry::showJudgement, this));
        enter(Judging);
    }
}

void SecondTry::showJudgement(const Assessment& attempt)
{
    m_attempt = attempt;
    enter(m_attempt.isCoachsMove() ? Found : Tried);
    speak();
    if (!m_attempt.isMistake()) {
        emit m_model.sounded(praiseCue());
    }
}

void SecondTry::playCoachsMove()
{
    m_round.submit(toCommand(m_first.judgement.best));
    enter(Shown);
}

void SecondTry::enter(Step step)
{
    m_step = step;
    emit stepped();
}

void SecondTry::speak() const
{
    Announcer::say(QStringList{headline(), detail(), routes()}.join(' ').trimmed());
}

} // namespace dotcade::connect
