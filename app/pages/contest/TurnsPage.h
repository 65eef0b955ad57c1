#pragma once

#include "Environment.h"
#include "host/RowList.h"
#include "round/RoundStarter.h"

namespace dotcade {

struct PlaceRow {
    Q_GADGET
    Q_PROPERTY(int place MEMBER place)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString score MEMBER score)

public:
    /// Places count from 1, and equal scores share one.
    int place = 0;
    QString name;
    QString score;

    bool operator==(const PlaceRow&) const = default;
};

/// A match on one device: the players take turns on one seed. It stands between the turns, and shows the
/// podium at the end.
class TurnsPage : public Page {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator opens pages")
    Q_PROPERTY(dotcade::Game* game MEMBER m_game CONSTANT)
    Q_PROPERTY(QString modeName READ modeName CONSTANT)
    /// Whose turn is next, or who has won.
    Q_PROPERTY(QString headline READ headline NOTIFY changed)
    Q_PROPERTY(bool over READ isOver NOTIFY changed)
    /// A PlaceRow for each player who has had their turn, the best first.
    Q_PROPERTY(dotcade::RowList* places READ places CONSTANT)

public:
    TurnsPage(RoundStarter& starter, Game& game, QString mode, QList<Player> players,
              const Environment& environment);

    QString modeName() const { return m_game->mode(m_mode).name; }
    QString headline() const;
    bool isOver() const { return m_results.size() == m_players.size(); }
    RowList* places() { return &m_places; }

    Q_INVOKABLE void playTurn();
    /// A rematch has a new seed, and the next player goes first.
    Q_INVOKABLE void rematch();

    void load() override;
    QString costOfLeaving() const override;

signals:
    void changed();

private:
    void drawSeed();

    RoundStarter& m_starter;
    Game* m_game;
    QString m_mode;
    QList<Player> m_players;
    const Environment& m_environment;
    Seed m_seed = 0;
    /// They stand in the order of `m_players`.
    QList<std::optional<int>> m_results;
    RowListOf<PlaceRow> m_places;
};

} // namespace dotcade
