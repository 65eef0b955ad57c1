#pragma once

#include "AwardRows.h"
#include "round/RoundStarter.h"

namespace dotcade {

/// Lists all of one game's ways to play. The one that is chosen takes the page's place.
class ModesPage : public Page {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator opens pages")
    Q_PROPERTY(dotcade::Game* game MEMBER m_game CONSTANT)
    /// This holds ModeRows.
    Q_PROPERTY(dotcade::RowList* modes READ modes CONSTANT)
    /// Counts the rounds of any game that the player can continue.
    Q_PROPERTY(int unfinished MEMBER m_unfinished NOTIFY changed)

public:
    ModesPage(Navigator& navigator, RoundStarter& rounds, const GameCatalog& catalog, Game& game,
              PlayerId player, ScoreService& scores)
        : Page("launcher/ModesScreen.qml"), m_navigator(navigator), m_rounds(rounds), m_catalog(catalog),
          m_game(&game), m_player(player), m_scores(scores)
    {
    }

    RowList* modes() { return &m_modes; }

    /// Continues the round that is kept in this mode, or else starts one. An empty mode opens the levels.
    Q_INVOKABLE void play(const QString& mode);
    Q_INVOKABLE void showUnfinished();

    void load() override;

signals:
    void changed();

private:
    void show(const Achievements& earned, const QList<KeptRound>& kept);

    Navigator& m_navigator;
    RoundStarter& m_rounds;
    const GameCatalog& m_catalog;
    Game* m_game;
    PlayerId m_player;
    ScoreService& m_scores;
    int m_unfinished = 0;
    RowListOf<ModeRow> m_modes;
};

} // namespace dotcade
