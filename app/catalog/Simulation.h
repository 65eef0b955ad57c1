#pragma once

#include "Game.h"

#include <chrono>

namespace dotcade {

/// Makes a bot whose own seed differs from the round's, so that its draws never mirror the round's.
std::unique_ptr<Bot> createBot(const GamePlugin& plugin, const QString& mode, const QString& name,
                               Seed roundSeed);

/// Has this bot play a whole round of a mode that ends by itself. It may take a second.
RoundRecord recordOfBot(const Game& game, const QString& mode, const QString& name, Seed seed);
Job<RoundRecord> recordOfBotInSteps(const Game& game, QString mode, QString name, Seed seed);

/// Has a bot play rounds as fast as it can think.
class Simulation {
public:
    /// A bot never presses Finish, so an endless round stops after this much game time.
    static constexpr Millis EndlessLength = 60'000;

    Simulation(const GamePlugin& plugin, ModeInfo mode, QString bot)
        : m_plugin(plugin), m_mode(std::move(mode)), m_bot(std::move(bot))
    {
    }

    void play(Seed seed);

    /// A round without a score is left out.
    const std::vector<double>& scores() const { return m_scores; }
    const std::map<std::string, std::vector<double>>& figures() const { return m_figures; }
    /// Returns the real time for each command.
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
