#pragma once

#include "GameCatalog.h"
#include "ListRows.h"
#include "Page.h"
#include "ScoreService.h"

namespace dotcade {

/// The household's best score in every game and mode.
class ScoresPage : public Page {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator opens pages")
    /// A GameRow for each game, with a ScoreRow for each of its modes.
    Q_PROPERTY(dotcade::RowList* games READ games CONSTANT)
    Q_PROPERTY(bool empty MEMBER m_empty NOTIFY changed)

public:
    ScoresPage(const GameCatalog& catalog, ScoreService& scores)
        : Page("scores/ScoresScreen.qml"), m_catalog(catalog), m_scores(scores)
    {
    }

    RowList* games() { return &m_games; }

    void load() override;

signals:
    void changed();

private:
    void show(const QList<StoredRound>& bests, bool withNames);

    const GameCatalog& m_catalog;
    ScoreService& m_scores;
    ListsByGame<ScoreRow> m_modes;
    RowListOf<GameRow> m_games;
    bool m_empty = false;
};

} // namespace dotcade
