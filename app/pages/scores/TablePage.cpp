#include "scores/TablePage.h"

#include "Dates.h"
#include "scores/ScoreChart.h"

namespace dotcade {

struct TablePage::Overview {
    QStringList devices;
    QString device;
    Progress progress;
    Spread spread;
};

TablePage::TablePage(Game& game, const QString& mode, PlayerId player, ScoreService& scores)
    : Page("scores/TableScreen.qml"), m_game(&game), m_mode(mode), m_player(player), m_scores(scores),
      m_history(game, game.table(mode), player, scores)
{
}

QStringList TablePage::devices() const
{
    QStringList names;
    std::ranges::transform(m_devices, std::back_inserter(names), RoundRow::deviceName);
    return names;
}

void TablePage::chooseDevice(int index)
{
    m_device = m_devices.value(index);
    loadOverview();
}

void TablePage::load()
{
    const Table table = m_game->table(m_mode);
    m_scores.read(
        this, [table](ScoreStore& store) { return store.top(table, 10); },
        [this](const QList<StoredRound>& top) { m_top.setRows(RoundRow::of(*m_game, top)); });
    loadOverview();
    // Last, so that a large store counts its rounds while the charts are being built.
    m_scores.read(
        this,
        [table, player = m_player](ScoreStore& store) { return History(store, table, player).totals(); },
        [this](const History::Totals& totals) {
            m_history.refresh(totals.rounds);
            m_totals = tr("%Ln round(s) in %1", nullptr, totals.rounds).arg(formatDuration(totals.elapsed));
            m_empty = totals.rounds == 0 && m_top.count() == 0;
            emit totalsChanged();
        });
}

void TablePage::loadOverview()
{
    m_scores.read(
        this,
        [table = m_game->table(m_mode), player = m_player, wanted = m_device](ScoreStore& store) {
            History history(store, table, player);
            const QStringList devices = history.devices();
            const QString device = !wanted.isNull() && devices.contains(wanted) ? wanted : devices.value(0);
            const QList<Sample> samples = history.everySample(device, Progress::MostPoints);
            return Overview{devices, device, Progress::of(samples, table, history, device),
                            Spread::of(samples, table)};
        },
        [this](const Overview& overview) { show(overview); });
}

void TablePage::show(const Overview& overview)
{
    const Spread& spread = overview.spread;
    m_figures.setFigures(spread.rounds == 0
                             ? QList<Figure>()
                             : QList<Figure>{{tr("Best"), m_game->format(m_mode, spread.best)},
                                             {tr("Mean"), m_game->format(m_mode, qRound(spread.mean))},
                                             {tr("Median"), m_game->format(m_mode, qRound(spread.median))}});
    // New chips would lose the keyboard focus.
    if (std::exchange(m_devices, overview.devices) != overview.devices) {
        emit devicesChanged();
    }
    m_device = overview.device;
    m_progress.show(ScoreChart(*m_game, m_mode).of(overview.progress, ScoreChart::Marks::PersonalBests));
    m_spread.show(ScoreChart(*m_game, m_mode).of(spread));
    m_loaded = true;
    emit changed();
}

} // namespace dotcade
