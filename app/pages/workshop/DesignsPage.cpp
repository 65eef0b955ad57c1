#include "workshop/DesignsPage.h"

#include "Dates.h"
#include "Designs.h"
#include "host/Background.h"
#include "round/RoundStarter.h"
#include "round/SharePage.h"
#include "workshop/ToolPage.h"

namespace dotcade {

void DesignsPage::play(int row)
{
    m_context.rounds.openDesign(m_game, m_designs.at(row));
}

void DesignsPage::edit(int row)
{
    m_context.navigator.push(new ToolPage(m_context, m_game, m_designs.at(row)));
}

void DesignsPage::share(int row)
{
    m_context.navigator.push(new SharePage(Postcard::ofDesign(m_game, m_designs.at(row)), m_context.notices));
}

void DesignsPage::remove(int row)
{
    m_context.scores.write(
        &m_context.notices,
        [uid = m_designs.at(row).uid](ScoreStore& store) { return Designs(store).remove(uid); },
        [&scores = m_context.scores, &notices = m_context.notices,
         title = m_rows.rows().at(row).title](const QList<Design>& removed) {
            notices.postWithUndo(tr("Deleted “%1”.").arg(title),
                                 [&scores, removed] { scores.undoRemoval({.designs = removed}); });
        });
}

void DesignsPage::load()
{
    m_context.scores.read(
        this,
        [&game = m_game, pars = m_pars, player = m_context.settings.player()](ScoreStore& store) {
            const QList<Design> designs = Designs(store).of(game.id(), player);
            QList<int> stars;
            for (const Design& design : designs) {
                stars.append(
                    game.hasLevel(design.level)
                        ? Achievements::starsIn(store, game, design.level, player, pars.value(design.level))
                        : 0);
            }
            return std::pair(designs, stars);
        },
        [this, proved = m_pars.size()](const auto& found) {
            if (proved == m_pars.size()) { // Otherwise a newer answer is on its way.
                m_designs = found.first;
                show(found.second);
            }
        });
}

void DesignsPage::show(const QList<int>& stars)
{
    QList<DesignRow> rows;
    QStringList unproved;
    for (const Design& design : std::as_const(m_designs)) {
        const std::optional<ModeInfo> mode = m_game.plugin().findLevel(design.level);
        const QString origin = design.isReceived ? tr("Received %1") : tr("Made %1");
        const int earned = stars[rows.size()];
        const bool isProved = m_pars.contains(design.level);
        rows.append({.title = design.name.isEmpty() ? tr("No name") : design.name,
                     .detail = mode ? origin.arg(formatDate(design.changedAt))
                                    : tr("It is damaged, and cannot be opened."),
                     .board = mode ? mode->level.value().board : QString(),
                     .stars = isProved ? earned : 0});
        if (earned > 0 && !isProved) {
            unproved.append(design.level);
        }
    }
    m_rows.setRows(rows);
    m_invitation = rows.isEmpty() ? m_game.tool().value().invitation : QString();
    emit changed();
    prove(unproved);
}

void DesignsPage::prove(const QStringList& levels)
{
    if (levels.isEmpty() || std::exchange(m_isProving, true)) {
        return;
    }
    inBackground(
        this,
        [&plugin = m_game.plugin(), levels]() -> Job<Pars> {
            Pars pars;
            for (const QString& level : levels) {
                const LevelProof proof = co_await plugin.prove(level);
                pars[level] = proof.level;
            }
            co_return pars;
        },
        [this](const Pars& pars) {
            m_isProving = false;
            m_pars.insert(pars);
            load();
        });
}

} // namespace dotcade
