#pragma once

#include "host/RowList.h"
#include "round/RoundContext.h"

namespace dotcade {

struct DesignRow {
    Q_GADGET
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString detail MEMBER detail)
    Q_PROPERTY(QString board MEMBER board)
    Q_PROPERTY(int stars MEMBER stars)

public:
    QString title;
    QString detail;
    /// A damaged design has no board, and can only be deleted.
    QString board;
    int stars = 0;

    bool operator==(const DesignRow&) const = default;
};

/// Lists the levels that the player has made with a game's tool or was sent, with their stars.
class DesignsPage : public Page {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator opens pages")
    Q_PROPERTY(dotcade::Game* game READ game CONSTANT)
    /// This holds DesignRows.
    Q_PROPERTY(dotcade::RowList* designs READ designs CONSTANT)
    /// It is empty unless the store has said that there are none.
    Q_PROPERTY(QString invitation MEMBER m_invitation NOTIFY changed)

public:
    DesignsPage(const RoundContext& context, Game& game)
        : Page("workshop/DesignsScreen.qml"), m_context(context), m_game(game)
    {
    }

    Game* game() const { return &m_game; }
    RowList* designs() { return &m_rows; }

    Q_INVOKABLE void play(int row);
    Q_INVOKABLE void edit(int row);
    Q_INVOKABLE void share(int row);
    Q_INVOKABLE void remove(int row);

    void load() override;

signals:
    void changed();

private:
    using Pars = QHash<QString, LevelInfo>;

    void show(const QList<int>& stars);
    /// Stars go by the par that is proved here, so a solved level shows them once that is done.
    void prove(const QStringList& levels);

    const RoundContext m_context;
    Game& m_game;
    QList<Design> m_designs;
    Pars m_pars;
    bool m_isProving = false;
    QString m_invitation;
    RowListOf<DesignRow> m_rows;
};

} // namespace dotcade
