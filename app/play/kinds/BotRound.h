#pragma once

#include "RoundKind.h"

#include <QTimer>

namespace dotcade {

/// A bot plays round after round while the person watches.
class BotRound : public RoundKind {
public:
    /// Without a seed, each round has a fresh one.
    BotRound(const Game& game, QString bot, std::optional<Seed> seed);

    void prepare(Round& round, const Environment& environment) override;
    bool isWorthKeeping(const Round& /*round*/) const override { return false; }
    void end(std::optional<int> score) override;
    void setCovered(bool covered) override;

private:
    void watchSolution();

    const Game& m_game;
    QString m_bot;
    std::optional<Seed> m_seed;
    Round* m_round = nullptr;
    QTimer m_next;
    bool m_isCovered = false;
};

} // namespace dotcade
