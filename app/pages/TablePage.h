#pragma once

#include "Services.h"
#include "pages/Page.h"
#include "pages/RoundList.h"

namespace dotcade {

/// The scores of one game and mode.
class TablePage : public Page {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Arcade opens pages")
    Q_PROPERTY(dotcade::Game* game MEMBER m_game CONSTANT)
    Q_PROPERTY(QString mode MEMBER m_mode CONSTANT)
    Q_PROPERTY(QString modeName READ modeName CONSTANT)
    Q_PROPERTY(dotcade::RoundList* top READ top CONSTANT)
    Q_PROPERTY(bool empty MEMBER m_empty NOTIFY changed)

public:
    TablePage(Services& services, Game& game, QString mode);

    QString modeName() const { return m_game->mode(m_mode)->name; }
    RoundList* top() { return &m_top; }

signals:
    void changed();

private:
    void load();

    Services& m_services;
    Game* m_game;
    QString m_mode;
    RoundList m_top;
    bool m_empty = false;
};

} // namespace dotcade
