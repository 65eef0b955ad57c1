#pragma once

#include "LevelMap.h"
#include "host/RowList.h"
#include "round/RoundStarter.h"
#include "service/ScoreService.h"

#include <map>

namespace dotcade {

struct LevelRow {
    Q_GADGET
    Q_PROPERTY(QString level MEMBER level)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(int stars MEMBER stars)
    Q_PROPERTY(bool open MEMBER open)
    Q_PROPERTY(bool kept MEMBER kept)
    Q_PROPERTY(bool suggested MEMBER suggested)
    Q_PROPERTY(QString board MEMBER board)

public:
    QString level;
    QString name;
    int stars = 0;
    bool open = false;
    bool kept = false;
    bool suggested = false;
    QString board;

    bool operator==(const LevelRow&) const = default;
};

struct LevelGroupRow {
    Q_GADGET
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString stars MEMBER stars)
    Q_PROPERTY(QString lock MEMBER lock)
    Q_PROPERTY(dotcade::RowList* levels MEMBER levels)
    Q_PROPERTY(int accent MEMBER accent)
    Q_PROPERTY(QString emblem MEMBER emblem)
    Q_PROPERTY(bool finished MEMBER finished)

public:
    QString name;
    QString stars;
    /// The lock says how to open the group, which lists no levels until then.
    QString lock;
    RowList* levels = nullptr;
    int accent = 0;
    QString emblem;
    bool finished = false;

    bool operator==(const LevelGroupRow&) const = default;
};

/// Shows the map of one game's levels, with the player's stars and what to play next.
class LevelsPage : public Page {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator opens pages")
    Q_PROPERTY(dotcade::Game* game MEMBER m_game CONSTANT)
    Q_PROPERTY(QString title READ title CONSTANT)
    Q_PROPERTY(QString rule READ rule CONSTANT)
    Q_PROPERTY(QString makeNew READ makeNew CONSTANT)
    Q_PROPERTY(QStringList difficulties READ difficulties CONSTANT)
    /// This holds LevelGroupRows, each with its LevelRows.
    Q_PROPERTY(dotcade::RowList* groups READ groups CONSTANT)
    Q_PROPERTY(QString stars READ stars NOTIFY changed)
    /// The button that plays the suggested level has these words. They are empty once every star is won.
    Q_PROPERTY(QString offer READ offer NOTIFY changed)
    /// These words offer the latest unfinished level that is not on the map, if there is one.
    Q_PROPERTY(QString unlistedOffer READ unlistedOffer NOTIFY changed)

public:
    LevelsPage(RoundStarter& rounds, Game& game, PlayerId player, ScoreService& scores);

    QString title() const { return m_game->levels()->name; }
    QString rule() const { return m_game->levels()->rule; }
    QString makeNew() const { return m_game->levels()->makeNew; }
    QStringList difficulties() const { return m_game->levels()->difficulties; }
    RowList* groups() { return &m_groups; }
    QString stars() const { return starsOf(m_map.totalStars(), m_map.mostStars()); }
    QString offer() const { return offerOf(m_map.suggestion()); }
    QString unlistedOffer() const { return offerOf(unlisted()); }

    Q_INVOKABLE void play(const QString& level) { m_rounds.open(*m_game, level); }
    Q_INVOKABLE void playSuggested() { play(m_map.suggestion()); }
    Q_INVOKABLE void playUnlisted() { play(unlisted()); }
    Q_INVOKABLE void playNew(int difficulty) { m_rounds.makeLevel(*m_game, difficulty); }

    /// The screen calls this when it is seen, so that the slowest new level is there before it is asked for.
    Q_INVOKABLE void prepareNew();

    void load() override;

signals:
    void changed();

private:
    static QString starsOf(int won, qsizetype most) { return tr("%L1 of %L2 stars").arg(won).arg(most); }
    QString offerOf(const QString& level) const;
    QString unlisted() const;
    void show();

    RoundStarter& m_rounds;
    Game* m_game;
    PlayerId m_player;
    ScoreService& m_scores;
    LevelMap m_map;
    QStringList m_kept;
    std::map<int, RowListOf<LevelRow>> m_levels;
    RowListOf<LevelGroupRow> m_groups;
};

} // namespace dotcade
