#pragma once

#include "Awards.h"
#include "Game.h"
#include "host/RowList.h"

#include <map>

namespace dotcade {

/// A game with a list of its own, for a screen that has a card for each game.
struct GameRow {
    Q_GADGET
    Q_PROPERTY(dotcade::Game* game MEMBER game)
    Q_PROPERTY(dotcade::RowList* rows MEMBER rows)
    Q_PROPERTY(QString modeName MEMBER modeName)
    Q_PROPERTY(bool waiting MEMBER waiting)
    Q_PROPERTY(QString best MEMBER best)
    Q_PROPERTY(int medal MEMBER medal)

public:
    Game* game = nullptr;
    RowList* rows = nullptr;
    /// These give the mode that the card's button plays, and whether a kept round waits there.
    QString modeName;
    bool waiting = false;
    /// These two say how far the player has come in that mode.
    QString best;
    int medal = 0;

    bool operator==(const GameRow&) const = default;
};

/// Holds the lists that GameRows point to.
template <typename Row>
class ListsByGame {
public:
    RowList* fill(const Game& game, const QList<Row>& rows)
    {
        m_lists[&game].setRows(rows);
        return &m_lists[&game];
    }

private:
    std::map<const Game*, RowListOf<Row>> m_lists;
};

/// A mode of a game, with the best score in it if the page has looked that up.
struct ModeRow {
    Q_GADGET
    Q_PROPERTY(QString mode MEMBER mode)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString rule MEMBER rule)
    Q_PROPERTY(QString best MEMBER best)
    Q_PROPERTY(bool kept MEMBER kept)
    Q_PROPERTY(int medal MEMBER medal)
    Q_PROPERTY(QString lock MEMBER lock)
    Q_PROPERTY(QString medalName READ medalName)

public:
    /// The mode is empty for the row of a game's levels, whose best is a count of stars.
    QString mode;
    QString name;
    QString rule;
    QString best;
    /// A round waits to be continued in it.
    bool kept = false;
    int medal = 0;
    /// The lock says how to earn the mode, unless it is open.
    QString lock;

    QString medalName() const { return Awards::medalName(medal); }
    bool operator==(const ModeRow&) const = default;
};

/// A score under a name, which leads to more about it.
struct ScoreRow {
    Q_GADGET
    Q_PROPERTY(QString key MEMBER key)
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString detail MEMBER detail)
    Q_PROPERTY(QString score MEMBER score)
    Q_PROPERTY(int medal MEMBER medal)
    Q_PROPERTY(int stars MEMBER stars)

public:
    /// A press opens the round with this uid, or the mode with this id.
    QString key;
    QString title;
    QString detail;
    QString score;
    int medal = 0;
    int stars = 0;

    /// Puts it in a few words for a message.
    QString line() const { return (title + ' ' + score + ' ' + Awards::medalName(medal)).trimmed(); }
    bool operator==(const ScoreRow&) const = default;
};

} // namespace dotcade
