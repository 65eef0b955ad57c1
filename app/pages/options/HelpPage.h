#pragma once

#include "AwardRows.h"
#include "Page.h"

namespace dotcade {

/// How to play some games.
class HelpPage : public Page {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator opens pages")
    /// A GameRow for each game, with a ModeRow for each of its modes.
    Q_PROPERTY(dotcade::RowList* games READ games CONSTANT)

public:
    explicit HelpPage(const QList<Game*>& games) : Page("options/HelpScreen.qml")
    {
        QList<GameRow> rows;
        for (Game* game : games) {
            rows.append({game, m_modes.fill(*game, modeRowsOf(*game))});
        }
        m_games.setRows(rows);
    }

    RowList* games() { return &m_games; }

private:
    ListsByGame<ModeRow> m_modes;
    RowListOf<GameRow> m_games;
};

} // namespace dotcade
