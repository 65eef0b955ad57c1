#include "Arcade.h"

#include "Display.h"
#include "Lifetime.h"
#include "Work.h"
#include "contest/RivalsPage.h"
#include "launcher/CalendarPage.h"
#include "launcher/ChallengePage.h"
#include "launcher/LauncherPage.h"
#include "launcher/LevelsPage.h"
#include "launcher/ModesPage.h"
#include "launcher/UnfinishedPage.h"
#include "options/DataPage.h"
#include "options/HelpPage.h"
#include "options/PlayersPage.h"
#include "options/SettingsPage.h"
#include "round/RoundPage.h"
#include "scores/ScoresPage.h"
#include "scores/TablePage.h"
#include "workshop/DesignsPage.h"
#include "workshop/ToolPage.h"

namespace dotcade {

Arcade::Arcade(Environment environment) : m_environment(std::move(environment))
{
    const auto reload = [this] { page()->load(); };
    connect(&m_scores, &ScoreService::changed, this, reload);
    connect(&m_player, &CurrentPlayer::switched, this, reload);
    connect(&m_scores, &ScoreService::noticed, &m_notices, &Notices::post);
    connect(&m_scores, &ScoreService::withdrawn, &m_notices, &Notices::withdraw);
    connect(&m_scores, &ScoreService::recovered, &m_notices, &Notices::confirm);
    connect(&m_settings, &Settings::misread, &m_notices, &Notices::post, Qt::QueuedConnection);
    connect(this, &Navigator::pageChanged, &m_notices, &Notices::dropConfirmations);
    connect(&m_settings, &Settings::changed, this, &Arcade::followLanguage);
    connect(&m_language, &Language::changed, this, [this] {
        std::ranges::for_each(m_catalog.games(), &Game::describe);
        emit m_player.changed();
        page()->load();
    });
    platform::whenAboutToStop(this, [this] {
        page()->suspend();
        m_settings.flush();
        m_scores.flush();
    });
    m_settings.checkFile();
    setRoutes(routes());
    push(new LauncherPage(*this, m_rounds, m_catalog, m_environment, m_settings, m_scores, m_notices));
    followLanguage();
}

Arcade::~Arcade()
{
    deletePages();
    qDeleteAll(QObjectList(m_notices.children())); // This cancels an export or an import.
    platform::awaitBackground();                   // Work in the background uses the catalog.
}

void Arcade::close()
{
    leaveAll();
    m_settings.flush();
    m_scores.close();
}

void Arcade::followLanguage()
{
    const QString wanted = m_settings.language();
    if (std::exchange(m_wantedLanguage, wanted) == wanted) {
        return;
    }
    platform::provideFontFor(QLocale(Language::codeFor(wanted)), this, [this, wanted](bool canBeDrawn) {
        if (wanted == m_wantedLanguage) {
            m_language.choose(canBeDrawn ? wanted : "en");
        }
        if (!canBeDrawn) {
            m_notices.post(tr("The font for that language could not be downloaded. Open Dotcade once while "
                              "you are online."));
        }
    });
}

Navigator::Routes Arcade::routes()
{
    const auto to = [this](auto makePage) {
        return [=, this](const QString& key, Game* game) {
            if constexpr (std::invocable<decltype(makePage)>) {
                push(makePage());
            } else {
                push(makePage(key, game));
            }
        };
    };
    return {
        {Route::Challenge, to([this] {
             return new ChallengePage(m_rounds, m_catalog, m_environment, m_settings, m_scores, m_notices);
         })},
        {Route::Code,
         to([this] { return new CodePage("launcher/CodeScreen.qml", *this, m_rounds, m_catalog); })},
        {Route::Data, to([this] { return new DataPage(*this, m_rounds, m_catalog, m_scores, m_notices); })},
        {Route::Help, to([this] {
             const auto* round = qobject_cast<RoundPage*>(page());
             return new HelpPage(round ? QList{round->game()} : m_catalog.games());
         })},
        {Route::Players, to([this] { return new PlayersPage(m_settings, m_scores, m_notices); })},
        {Route::Scores, to([this] { return new ScoresPage(m_catalog, m_settings.player(), m_scores); })},
        {Route::Settings, to([this] { return new SettingsPage(m_settings); })},
        {Route::Unfinished,
         to([this] { return new UnfinishedPage(m_catalog, m_settings, m_scores, m_notices, *question()); })},
        {Route::Calendar, to([this](const QString& day, Game*) {
             return new CalendarPage(m_rounds.context(), m_catalog, QDate::fromString(day, Qt::ISODate));
         })},
        {Route::Designs,
         to([this](const QString&, Game* game) { return new DesignsPage(m_rounds.context(), *game); })},
        {Route::Tool,
         to([this](const QString&, Game* game) { return new ToolPage(m_rounds.context(), *game); })},
        {Route::Continue, [this](const QString& uid, Game*) { m_rounds.continueRound(uid); }},
        {Route::Result, [this](const QString& uid, Game*) { m_rounds.showStored(uid); }},
        {Route::Levels, to([this](const QString&, Game* game) {
             return new LevelsPage(m_rounds, *game, m_settings.player(), m_scores);
         })},
        {Route::Modes, to([this](const QString&, Game* game) {
             return new ModesPage(*this, m_rounds, m_catalog, *game, m_settings.player(), m_scores);
         })},
        {Route::Play, [this](const QString& mode, Game* game) { m_rounds.openIfEarned(*game, mode); }},
        {Route::Rivals, to([this](const QString& mode, Game* game) {
             return new RivalsPage(*this, m_rounds, m_catalog, game, mode, m_environment, m_settings,
                                   m_scores);
         })},
        {Route::Table, to([this](const QString& mode, Game* game) {
             return new TablePage(*game, mode, m_settings.player(), m_scores);
         })}};
}

} // namespace dotcade
