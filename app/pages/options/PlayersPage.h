#pragma once

#include "Notices.h"
#include "Page.h"
#include "Players.h"
#include "Settings.h"
#include "host/RowList.h"
#include "service/ScoreService.h"

namespace dotcade {

struct PlayerRow {
    Q_GADGET
    Q_PROPERTY(int number MEMBER number)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(int rounds MEMBER rounds)
    Q_PROPERTY(int designs MEMBER designs)

public:
    int number = 0;
    QString name;
    int rounds = 0;
    int designs = 0;

    bool operator==(const PlayerRow&) const = default;
};

/// Adds, renames, removes and switches players.
class PlayersPage : public Page {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator opens pages")
    Q_PROPERTY(dotcade::RowList* players READ players CONSTANT)
    Q_PROPERTY(int longestName READ longestName CONSTANT)
    /// These are the player who is being renamed, and the one whose removal waits for a yes. Nobody is 0.
    Q_PROPERTY(int renaming MEMBER m_renaming NOTIFY changed)
    Q_PROPERTY(int removing MEMBER m_removing NOTIFY changed)
    /// Says why the last name was refused.
    Q_PROPERTY(QString refusal MEMBER m_refusal NOTIFY changed)
    /// A player who types no name gets this one, which nobody has.
    Q_PROPERTY(QString spareName READ spareName NOTIFY changed)

public:
    PlayersPage(Settings& settings, ScoreService& scores, Notices& notices)
        : Page("options/PlayersScreen.qml"), m_settings(settings), m_scores(scores), m_notices(notices)
    {
    }

    static int longestName() { return MaxPlayerNameLength; }
    RowList* players() { return &m_players; }
    QString spareName() const;

    void load() override;
    bool escape() override;

    Q_INVOKABLE void choose(int player);
    /// It also switches to the new player.
    Q_INVOKABLE void add(const QString& name);
    Q_INVOKABLE void askForName(int player) { ask(player, 0); }
    Q_INVOKABLE void rename(const QString& name);
    Q_INVOKABLE void askToRemove(int player) { ask(0, player); }
    Q_INVOKABLE void remove();
    Q_INVOKABLE void cancel();

signals:
    void changed();
    /// A change was made or given up.
    void finished();

private:
    void ask(int renaming, int removing);
    void refuse(const QString& why);
    void conclude(Players::Refusal refusal, const QString& name = {});

    Settings& m_settings;
    ScoreService& m_scores;
    Notices& m_notices;
    RowListOf<PlayerRow> m_players;
    int m_renaming = 0;
    int m_removing = 0;
    QString m_refusal;
};

} // namespace dotcade
