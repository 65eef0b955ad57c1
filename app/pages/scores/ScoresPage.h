#pragma once

#include "GameCatalog.h"
#include "ListRows.h"
#include "Page.h"
#include "scores/MedalOverview.h"
#include "service/ScoreService.h"

namespace dotcade {

/// Shows the player's medals and stars, and the household's best score in every game and mode.
class ScoresPage : public Page {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator opens pages")
    /// This holds a GameRow for each game, with a ScoreRow for each of its modes.
    Q_PROPERTY(dotcade::RowList* games READ games CONSTANT)
    Q_PROPERTY(dotcade::MedalOverview* medals READ medals CONSTANT)
    Q_PROPERTY(bool empty MEMBER m_empty NOTIFY changed)

public:
    ScoresPage(const GameCatalog& catalog, PlayerId player, ScoreService& scores)
        : Page("scores/ScoresScreen.qml"), m_catalog(catalog), m_player(player), m_scores(scores)
    {
    }

    RowList* games() { return &m_games; }
    MedalOverview* medals() { return &m_medals; }

    void load() override;

signals:
    void changed();

private:
    void show(const QList<StoredRound>& bests, bool withNames);

    const GameCatalog& m_catalog;
    PlayerId m_player;
    ScoreService& m_scores;
    MedalOverview m_medals;
    ListsByGame<ScoreRow> m_modes;
    RowListOf<GameRow> m_games;
    bool m_empty = false;
};

} // namespace dotcade
