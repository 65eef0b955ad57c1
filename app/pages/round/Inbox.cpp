#include "round/Inbox.h"

#include "Dates.h"
#include "Designs.h"
#include "ExchangeError.h"
#include "Players.h"
#include "host/Background.h"
#include "round/ResultPage.h"
#include "round/RoundStarter.h"

namespace dotcade {

void Inbox::read(QObject* context, const std::function<ShareCode::Content()>& readCode,
                 const std::function<void(const OrFault<Message>&)>& done)
{
    inBackground(
        context,
        [readCode, &catalog = m_catalog, today = m_context.environment.today()] {
            return catchingFault(check(catalog, readCode, today));
        },
        done);
}

void Inbox::show(const Message& message)
{
    if (const auto* shared = std::get_if<SharedRound>(&message)) {
        m_context.navigator.push(
            new ResultPage(m_context, shared->game(), shared->round(), shared->verified()));
    } else if (const auto& invitation = std::get<Invitation>(message); !invitation.day.isValid()) {
        showLevel(invitation);
    } else {
        const bool isToday = invitation.day == m_context.environment.today();
        m_context.navigator.show(isToday ? Route::Challenge : Route::Calendar,
                                 invitation.day.toString(Qt::ISODate));
    }
}

void Inbox::openLink(const QString& link)
{
    read(
        &m_context.notices, [link] { return ShareCode::read(link); },
        [this](const OrFault<Message>& found) {
            if (found.result) {
                show(*found.result);
            } else {
                m_context.navigator.page()->suspend(); // A message waits for a pause.
                m_context.notices.confirm(tr("The link did not open. %1").arg(found.fault));
            }
        });
}

Job<Inbox::Message> Inbox::check(const GameCatalog& catalog, std::function<ShareCode::Content()> readCode,
                                 QDate today)
{
    const ShareCode::Content code = readCode();
    if (code.version == ShareCode::RoundVersion) {
        SharedRound shared = co_await SharedRound::inSteps(catalog, code.bytes);
        co_return std::move(shared);
    }
    Invitation invitation = Invitation::of(code.bytes);
    if (invitation.day > today) {
        throw ExchangeError(tr("It is for %1, and that day has not come here yet.")
                                .arg(formatDate(invitation.day.startOfDay())));
    }
    if (const Game* game = catalog.find(invitation.game);
        !invitation.day.isValid() && !(game && game->hasLevel(invitation.level))) {
        throw ExchangeError(tr("This puzzle is damaged, or needs a newer version of Dotcade."));
    }
    invitation.name = cleanPlayerName(invitation.name);
    co_return std::move(invitation);
}

void Inbox::showLevel(const Invitation& invitation)
{
    Game& game = *m_catalog.find(invitation.game);
    const Design design{.player = m_context.settings.player(),
                        .game = game.id(),
                        .level = invitation.level,
                        .name = invitation.name,
                        .isReceived = true,
                        .changedAt = m_context.environment.dateTime()};
    if (game.tool() && !LevelMap(game.plugin().levels()).contains(design.level)) {
        m_context.scores.write(
            &m_context.notices,
            [design](ScoreStore& store) {
                Designs(store).receive(design);
                return true;
            },
            [](bool) {});
    }
    m_context.rounds.openDesign(game, design);
}

} // namespace dotcade
