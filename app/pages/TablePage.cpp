#include "pages/TablePage.h"

#include "pages/Dates.h"
#include "scores/Progress.h"

namespace dotcade {
namespace {

constexpr int Rows = 10;

} // namespace

struct TablePage::Overview {
    QStringList devices;
    QString device;
    Progress progress;
    Spread spread;
};

TablePage::TablePage(Services& services, Game& game, QString mode)
    : Page("TableScreen.qml"), m_services(services), m_game(&game), m_mode(std::move(mode)), m_top(game),
      m_history(game), m_progress(game), m_spread(game)
{
    connect(&services.scores, &ScoreService::changed, this, &TablePage::load);
    load();
}

int TablePage::historyPages() const
{
    return std::max(1, (m_rounds + Rows - 1) / Rows);
}

QString TablePage::historyRange() const
{
    const int skipped = m_historyPage * Rows;
    return tr("%L1 to %L2 of %L3").arg(skipped + 1).arg(std::min(skipped + Rows, m_rounds)).arg(m_rounds);
}

void TablePage::turnTo(int page)
{
    page = std::clamp(page, 0, historyPages() - 1);
    if (std::exchange(m_historyPage, page) != page) {
        loadHistory();
    }
    emit historyChanged();
}

void TablePage::chooseDevice(const QString& device)
{
    m_device = device;
    loadOverview();
}

void TablePage::load()
{
    m_services.scores.read(
        this, [table = m_game->table(m_mode)](ScoreStore& store) { return store.top(table, Rows); },
        [this](const QList<StoredRound>& top) { m_top.setRounds(top); });
    loadHistory();
    loadOverview();
    // Last, so that a large store counts its rounds while the charts are being built.
    m_services.scores.read(
        this,
        [table = m_game->table(m_mode), player = m_services.settings.player()](ScoreStore& store) {
            return History(store, table, player).totals();
        },
        [this](const History::Totals& totals) { showTotals(totals.rounds, totals.elapsed); });
}

void TablePage::loadOverview()
{
    m_services.scores.read(
        this,
        [table = m_game->table(m_mode), player = m_services.settings.player(),
         wanted = m_device](ScoreStore& store) {
            History history(store, table, player);
            const QStringList devices = history.devices();
            const QString device = !wanted.isNull() && devices.contains(wanted) ? wanted : devices.value(0);
            const QList<Sample> samples = history.everySample(device, Progress::MostPoints);
            return Overview{devices, device, Progress::of(samples, table, history, device),
                            Spread::of(samples, table)};
        },
        [this](const Overview& overview) { show(overview); });
}

void TablePage::loadHistory()
{
    // A dragged slider asks for pages faster than the store can find them, and only the last one matters.
    m_historyIsStale = m_readingHistory && !m_services.scores.isIdle();
    if (m_historyIsStale) {
        return;
    }
    m_readingHistory = true;
    m_services.scores.read(
        this,
        [table = m_game->table(m_mode), player = m_services.settings.player(), page = m_historyPage](
            ScoreStore& store) { return History(store, table, player).rounds(page * Rows, Rows); },
        [this](const QList<StoredRound>& rounds) {
            m_readingHistory = false;
            m_history.setRounds(rounds);
            if (m_historyIsStale) {
                loadHistory();
            }
        });
}

void TablePage::show(const Overview& overview)
{
    const auto figure = [](const QString& label, const QString& value) {
        return QVariantMap{{"label", label}, {"value", value}};
    };
    m_figures.clear();
    if (const Spread& spread = overview.spread; spread.rounds > 0) {
        m_figures = {figure(tr("Best"), m_game->format(spread.best)),
                     figure(tr("Mean"), m_game->format(qRound(spread.mean))),
                     figure(tr("Median"), m_game->format(qRound(spread.median)))};
    }

    QVariantList devices;
    for (const QString& device : overview.devices) {
        devices.append(QVariantMap{{"id", device}, {"name", RoundList::deviceName(device)}});
    }
    // New chips would lose the keyboard focus.
    if (std::exchange(m_devices, devices) != devices) {
        emit devicesChanged();
    }
    m_device = overview.device;
    m_progress.show(overview.progress, ScoreChart::Marks::PersonalBests);
    m_spread.show(overview.spread);
    m_loaded = true;
    emit changed();
}

void TablePage::showTotals(int rounds, Millis elapsed)
{
    m_rounds = rounds;
    turnTo(m_historyPage);
    m_totals = tr("%Ln round(s) in %1", nullptr, rounds).arg(formatDuration(elapsed));
    m_empty = rounds == 0 && m_top.rowCount() == 0;
    emit totalsChanged();
}

} // namespace dotcade
