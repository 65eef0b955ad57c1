#pragma once

#include "host/ChartModel.h"
#include "round/RoundAwards.h"
#include "scores/RoundRow.h"
#include "service/ScoreService.h"

namespace dotcade {

/// Words the result of a finished round, and lists the scores that it stands among.
class RoundResult : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A page owns its result")
    Q_PROPERTY(bool ready READ isReady NOTIFY changed)
    Q_PROPERTY(QString uid READ uid NOTIFY changed)
    Q_PROPERTY(QString score READ score NOTIFY changed)
    Q_PROPERTY(bool newBest READ isNewBest NOTIFY changed)
    Q_PROPERTY(QString remark READ remark NOTIFY changed)
    /// This is empty unless the round was just ranked.
    Q_PROPERTY(QString rank MEMBER m_rank NOTIFY changed)
    /// This is the player's best in this mode. It is there during play too.
    Q_PROPERTY(QString best READ best NOTIFY bestChanged)
    Q_PROPERTY(dotcade::RoundAwards* awards READ awards CONSTANT)
    /// This holds RoundRows.
    Q_PROPERTY(dotcade::RowList* top READ top CONSTANT)
    /// Charts the ranked rounds that led up to this one.
    Q_PROPERTY(dotcade::ChartModel* recent READ recent CONSTANT)

public:
    RoundResult(const Game& game, Table table, PlayerId player, ScoreService& scores)
        : m_game(game), m_table(std::move(table)), m_player(player), m_scores(scores),
          m_awards(game, m_table.mode)
    {
    }

    /// This is false during play, and while the store is being waited for.
    bool isReady() const { return m_ready; }
    /// Says whether the result is shown although the store has not taken it yet.
    bool isUnsaved() const { return m_unsaved; }
    /// An empty one while there is no score.
    StoredRound round() const { return m_round.value_or(StoredRound()); }
    QString uid() const { return round().uid; }
    /// The score has no unit, and is empty if the round has none.
    QString score() const;
    bool isNewBest() const { return m_newBest; }
    /// The remark says how far the score is from the best, or why the round is not ranked.
    QString remark() const { return m_remark; }
    const std::optional<StoredRound>& bestRound() const { return m_best; }
    QString best() const { return m_best ? m_game.format(m_table.mode, m_best->score) : QString(); }
    RoundAwards* awards() { return &m_awards; }
    const RoundAwards* awards() const { return &m_awards; }
    RowList* top() { return &m_top; }
    ChartModel* recent() { return &m_recent; }

    void setPlayer(PlayerId player) { m_player = player; }
    void load();
    void clear();
    void show(const std::optional<StoredRound>& round, const QString& remark,
              const std::optional<Standing>& standing = {});
    void showUnsaved(const StoredRound& round);
    void showRanked(const StoredRound& round, const Standing& standing);
    void showUnranked(const std::optional<StoredRound>& round, Ranking ranking);

signals:
    void changed();
    void bestChanged();

private:
    void loadRecent();

    const Game& m_game;
    Table m_table;
    PlayerId m_player;
    ScoreService& m_scores;
    RoundAwards m_awards;
    bool m_ready = false;
    bool m_unsaved = false;
    std::optional<StoredRound> m_round;
    QString m_remark;
    QString m_rank;
    bool m_newBest = false;
    std::optional<StoredRound> m_best;
    RowListOf<RoundRow> m_top;
    ChartModel m_recent;
};

} // namespace dotcade
