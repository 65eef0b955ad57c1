#pragma once

#include "Language.h"
#include "round/RoundStarter.h"

namespace dotcade {

/// This is the one place that wires things together. It owns what lives as long as the program, and builds
/// each page from the parts that this page uses. Only the window, the command line and tests know it.
class Arcade : public Navigator {
    Q_OBJECT

public:
    explicit Arcade(Environment environment);
    ~Arcade() override;

    Settings* settings() { return &m_settings; }
    const Language& language() const { return m_language; }
    GameCatalog* catalog() { return &m_catalog; }
    Notices* notices() { return &m_notices; }
    ScoreService& scores() { return m_scores; }
    CurrentPlayer* player() { return &m_player; }

    /// Every new round from now on plays this seed.
    void setChosenSeed(std::optional<Seed> seed) { m_environment.chosenSeed = seed; }

    RoundStarter* rounds() { return &m_rounds; }

    /// Leaves every page and saves all that waits. Call it once, when the program ends.
    void close();

private:
    Routes routes();
    void followLanguage();

    Environment m_environment;
    Settings m_settings{m_environment.settingsFile};
    Language m_language{m_settings.language()};
    QString m_wantedLanguage;
    GameCatalog m_catalog;
    Notices m_notices;
    ScoreService m_scores{m_environment.scoresFolder, m_catalog.tables()};
    CurrentPlayer m_player{m_settings, m_scores};
    RoundStarter m_rounds{{*this, m_rounds, m_environment, m_settings, m_player, m_scores, m_notices},
                          m_catalog};
};

} // namespace dotcade
