#pragma once

#include "Game.h"

#include <chrono>

namespace dotcade {

/// A bot for the round with this seed. Its own seed differs, so its draws never mirror the round's.
std::unique_ptr<Bot> createBot(const GamePlugin& plugin, const QString& mode, const QString& name,
                               Seed roundSeed);

/// A whole round of a mode that ends by itself, as this bot plays it. It may take a second.
RoundRecord recordOfBot(const Game& game, const QString& mode, const QString& name, Seed seed);

/// Rounds played by a bot as fast as it can think.
class Simulation {
public:
    /// A bot never presses Finish, so an endless round stops after this much game time.
    static constexpr Millis EndlessLength = 60'000;

    Simulation(const GamePlugin& plugin, ModeInfo mode, QString bot)
        : m_plugin(plugin), m_mode(std::move(mode)), m_bot(std::move(bot))
    {
    }

    void play(Seed seed);

    /// Of the rounds that had one.
    const std::vector<double>& scores() const { return m_scores; }
    const std::map<std::string, std::vector<double>>& figures() const { return m_figures; }
    /// Real time per command.
    double msPerMove() const;

private:
    const GamePlugin& m_plugin;
    ModeInfo m_mode;
    QString m_bot;
    std::vector<double> m_scores;
    std::map<std::string, std::vector<double>> m_figures;
    std::chrono::duration<double, std::milli> m_spent{};
    std::size_t m_moves = 0;
};

} // namespace dotcade
