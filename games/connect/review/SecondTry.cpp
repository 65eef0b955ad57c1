#include "review/SecondTry.h"

#include <QtConcurrentRun>

namespace dotcade::connect {

std::unique_ptr<Rules> SecondTry::OneMovePlugin::createRules(const QString& /*mode*/, Seed seed) const
{
    return std::make_unique<ConnectRules>(Limits{.moves = 1}, seed, board);
}

SecondTry::SecondTry() : m_round(m_plugin, "moves", 0), m_model(m_round)
{
    connect(&m_judging, &QFutureWatcherBase::resultReadyAt, this, &SecondTry::showJudgement);
    connect(&m_round, &Round::phaseChanged, this, &SecondTry::judgeMove);
}

void SecondTry::begin(ReviewedMove* move)
{
    m_judging.cancel();
    m_index = move->index();
    m_first = move->assessment();
    m_plugin.board = m_first.turn.board;
    m_round.reset(0);
    m_round.start();
    // It lives until the views have let go of it.
    const std::unique_ptr<ReviewedMove> previous = std::move(m_attempt);
    emit changed();
}

QString SecondTry::comparison() const
{
    return m_attempt ? Wording::comparison(m_attempt->assessment(), m_first) : QString();
}

void SecondTry::judgeMove()
{
    const std::vector<Turn>& turns = static_cast<const ConnectRules&>(m_round.rules()).turns();
    if (!turns.empty()) {
        Turn turn = m_first.turn;
        turn.played = turns.front().played;
        m_judging.setFuture(QtConcurrent::run(assess, turn));
    }
}

void SecondTry::showJudgement()
{
    m_attempt = std::make_unique<ReviewedMove>(m_index, m_judging.result(), nullptr);
    emit changed();
    emit judged();
    Announcer::say(comparison());
}

} // namespace dotcade::connect
