#pragma once

#include "Environment.h"
#include "ListRows.h"
#include "Settings.h"
#include "round/RoundStarter.h"
#include "service/ScoreService.h"

namespace dotcade {

/// Something that can be picked: a game, a mode or a player.
struct OptionRow {
    Q_GADGET
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(bool chosen MEMBER chosen)

public:
    QString name;
    bool chosen = false;

    bool operator==(const OptionRow&) const = default;
};

/// Whom to race in which mode: a bot, a stored round, or the players to whom the device is passed.
class RivalsPage : public Page {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator opens pages")
    Q_PROPERTY(dotcade::Game* game MEMBER m_game NOTIFY changed)
    /// These three hold OptionRows.
    Q_PROPERTY(dotcade::RowList* games READ games CONSTANT)
    Q_PROPERTY(dotcade::RowList* modes READ modes CONSTANT)
    Q_PROPERTY(dotcade::RowList* players READ players CONSTANT)
    /// These two hold ScoreRows: the mode's bots, and each player's best round.
    Q_PROPERTY(dotcade::RowList* bots READ bots CONSTANT)
    Q_PROPERTY(dotcade::RowList* rounds READ rounds CONSTANT)
    /// These two say whether such a race is ranked.
    Q_PROPERTY(QString botTerms READ botTerms CONSTANT)
    Q_PROPERTY(QString roundTerms READ roundTerms CONSTANT)
    /// The obstacle says why the device cannot be passed around yet, if it cannot.
    Q_PROPERTY(QString obstacle READ obstacle NOTIFY changed)

public:
    static constexpr int MostPlayers = 4;

    RivalsPage(Navigator& navigator, RoundStarter& starter, const GameCatalog& catalog, Game* game,
               QString mode, const Environment& environment, const Settings& settings, ScoreService& scores);

    RowList* games() { return &m_games; }
    RowList* modes() { return &m_modes; }
    RowList* players() { return &m_players; }
    RowList* bots() { return &m_bots; }
    RowList* rounds() { return &m_rounds; }
    QString botTerms() const;
    static QString roundTerms();
    QString obstacle() const;

    /// Each takes a place in its list.
    Q_INVOKABLE void chooseGame(int index);
    Q_INVOKABLE void chooseMode(int index);
    Q_INVOKABLE void togglePlayer(int index);
    Q_INVOKABLE void raceBot(int index);
    Q_INVOKABLE void raceRound(int index);
    Q_INVOKABLE void passAround();

    void load() override;

signals:
    void changed();

private:
    struct Household {
        PlayerId current = 0;
        /// The current player comes first.
        QList<Player> players;
        QList<StoredRound> bests;
    };

    QList<ModeInfo> rankedModes() const;
    QList<Player> chosenPlayers() const;
    void show();

    Navigator& m_navigator;
    RoundStarter& m_starter;
    const GameCatalog& m_catalog;
    const Environment& m_environment;
    const Settings& m_settings;
    ScoreService& m_scores;
    Game* m_game;
    QString m_mode;
    Household m_household;
    QSet<PlayerId> m_leftOut;
    RowListOf<OptionRow> m_games;
    RowListOf<OptionRow> m_modes;
    RowListOf<OptionRow> m_players;
    RowListOf<ScoreRow> m_bots;
    RowListOf<ScoreRow> m_rounds;
};

} // namespace dotcade
