#pragma once

#include "AwardRows.h"

#include <QtQml/qqmlregistration.h>

namespace dotcade {

/// All of one player's medals and stars, and the nearest medal to win.
class MedalOverview : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scores page has one")
    /// A GameRow for each game with something to earn, with a ModeRow for each such mode.
    Q_PROPERTY(dotcade::RowList* games READ games CONSTANT)
    Q_PROPERTY(QString totals MEMBER m_totals NOTIFY changed)
    /// Empty, and without a game, once every medal is won.
    Q_PROPERTY(QString suggestion MEMBER m_suggestion NOTIFY changed)
    Q_PROPERTY(dotcade::Game* game MEMBER m_game NOTIFY changed)
    Q_PROPERTY(QString mode MEMBER m_mode NOTIFY changed)
    Q_PROPERTY(QString modeName MEMBER m_modeName NOTIFY changed)

public:
    RowList* games() { return &m_games; }

    void show(const GameCatalog& catalog, const AchievementsByGame& earned);

signals:
    void changed();

private:
    void suggest(const GameCatalog& catalog, const AchievementsByGame& earned);

    ListsByGame<ModeRow> m_modes;
    RowListOf<GameRow> m_games;
    QString m_totals;
    QString m_suggestion;
    Game* m_game = nullptr;
    QString m_mode;
    QString m_modeName;
};

} // namespace dotcade
