#pragma once

#include "core/Rules.h"
#include "rules/waves/Wave.h"
#include "rules/waves/WaveEvents.h"
#include "rules/waves/WavesTally.h"

namespace dotcade::falling {

/// Within one millisecond dots go first, from the oldest, and then a formation arrives.
class WavesRules : public Rules {
public:
    static constexpr int MostLives = 5;
    static constexpr int FormationBonus = 5;
    /// After a lost life, no other can be lost for this long.
    static constexpr Millis Grace = 1500;

    /// Rush is a minute of Waves from this wave on.
    static constexpr int RushWave = 10;
    static constexpr Millis RushTime = 60'000;

    explicit WavesRules(Seed seed, int firstWave = 1, std::optional<Millis> timeLimit = {});

    /// Oldest first.
    const std::vector<WaveDot>& dots() const { return m_dots; }
    const Wave& wave() const { return m_wave; }
    /// How many of the wave's formations have come. None has during the breath before it.
    int formationsArrived() const { return static_cast<int>(m_fates.size()); }
    /// Against the clock, what would cost a life breaks the streak.
    bool hasLives() const { return !timeLimit(); }
    int lives() const { return m_lives; }
    /// Whether the dot would cost a life by escaping. A formation takes only one.
    bool isThreat(const WaveDot& dot) const;
    const WavesTally& tally() const { return m_tally; }
    WaveEvents& events() { return m_events; }

    std::optional<Millis> nextEventAt() const override;
    Outcome outcome() const override;
    std::vector<std::int64_t> snapshot() const override;

protected:
    bool isDecided() const override { return m_lives == 0; }
    void handleEvent() override;
    bool accept(const Command& command) override;

private:
    /// What has become of a formation so far.
    struct Fate {
        bool letOneEscape = false;
        bool tookLife = false;
    };

    /// The ripple under way. A burst that is pressed during one adds to it.
    struct Chain {
        Vector centre;
        int length = 0;
        int points = 0;
    };

    void beginWave(int number);
    void launchFormation();
    void add(WaveDot dot);
    WaveDot take(int id);
    void moveOn();

    void hit(const WaveDot& dot);
    void notePassedOver(const WaveDot& pressed);
    void slip(Vector point);
    void ignite(const WaveDot& burst);
    void popInChain(const WaveDot& dot);
    void escape(const WaveDot& dot);
    bool takeLife(const WaveDot& dot);
    int pay(int points);

    bool completesFormation(const WaveDot& dot) const;
    bool hasDotsToHit() const;
    bool isRippling() const;
    bool hasMoreFormations() const { return m_fates.size() < m_wave.formations.size(); }

    Random m_random;
    Wave m_wave;
    std::vector<Fate> m_fates;
    std::vector<WaveDot> m_dots;
    int m_nextId = 0;
    Millis m_lastArrival = 0;
    Millis m_nextArrival = 0;
    int m_lives = MostLives;
    Millis m_graceEnds = 0;
    Millis m_pardonEnds = 0;
    Chain m_chain;
    /// The player pressed a higher dot while the one with this id was about to escape. No rule depends on it.
    int m_passedOver = -1;
    WavesTally m_tally;
    WaveEvents m_events;
};

} // namespace dotcade::falling
