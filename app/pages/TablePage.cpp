#include "pages/TablePage.h"

namespace dotcade {

TablePage::TablePage(Services& services, Game& game, QString mode)
    : Page("TableScreen.qml"), m_services(services), m_game(&game), m_mode(std::move(mode)), m_top(game)
{
    connect(&services.scores, &ScoreService::changed, this, &TablePage::load);
    load();
}

void TablePage::load()
{
    m_services.scores.read(
        this, [table = m_game->table(m_mode)](ScoreStore& store) { return store.top(table, 10); },
        [this](const QList<StoredRound>& top) {
            m_top.setRounds(top);
            m_empty = top.isEmpty();
            emit changed();
        });
}

} // namespace dotcade
