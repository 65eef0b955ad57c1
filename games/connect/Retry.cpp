#include "Retry.h"

namespace dotcade::connect {

std::unique_ptr<Rules> Retry::OneMovePlugin::createRules(const QString& /*mode*/, Seed seed) const
{
    return std::make_unique<ConnectRules>(Limits{.moves = 1}, seed, board);
}

Retry::Retry() : m_round(m_plugin, "moves", 0), m_model(m_round), m_job(std::bind_front(&Retry::show, this))
{
    connect(&m_round, &Round::phaseChanged, this, &Retry::judgeMove);
}

void Retry::begin(ReviewedMove* move)
{
    m_job.cancel();
    m_index = move->index();
    m_first = move->assessment();
    m_plugin.board = m_first.turn.board;
    m_round.reset(0);
    m_round.start();
    // It lives until the views have let go of it.
    const std::unique_ptr<ReviewedMove> previous = std::move(m_attempt);
    emit changed();
}

QString Retry::comparison() const
{
    return m_attempt ? Wording::comparison(m_attempt->assessment(), m_first) : QString();
}

void Retry::judgeMove()
{
    const std::vector<Turn>& turns = static_cast<const ConnectRules&>(m_round.rules()).turns();
    if (!turns.empty()) {
        Turn turn = m_first.turn;
        turn.played = turns.front().played;
        m_job.start([turn](const GoOn&) { return assess(turn); });
    }
}

void Retry::show(const Assessment& attempt)
{
    m_attempt = std::make_unique<ReviewedMove>(m_index, attempt, nullptr);
    emit changed();
    emit judged();
}

} // namespace dotcade::connect
