#include "Visit.h"

#include "Store.h"
#include "round/PlayPage.h"
#include "web/Bridge.h"

#include <QQuickItem>
#include <QUrlQuery>

namespace dotcade {

namespace bridge = platform::bridge;

namespace {

/// Finds the dialog or the menu that holds this item, if one does.
QObject* popupAround(const QQuickItem* item)
{
    while (item && !item->inherits("QQuickPopupItem")) {
        item = item->parentItem();
    }
    return item ? item->parent() : nullptr;
}

} // namespace

OrFault<cli::Opening> Visit::readAddress()
{
    // Chat apps add keys of their own, which are left out.
    const QUrlQuery query(bridge::call("query").toString());
    QStringList words{"dotcade"};
    for (const QString key : {"game", "mode", "seed", "bot", "renderer"}) {
        if (query.hasQueryItem(key)) {
            words += {"--" + key, query.queryItemValue(key, QUrl::FullyDecoded)};
        }
    }
    if (query.hasQueryItem("autoplay")) {
        words += "--autoplay";
    }

    OrFault<cli::Opening> opening;
    try {
        opening.result = cli::Opening::read(cli::Arguments(words));
    } catch (const cli::Failure& failure) {
        opening.fault = QString(failure.message).remove("--");
    }
    platform::chooseRenderer(opening.result.value_or(cli::Opening()).renderer);
    return opening;
}

Visit::Visit(const OrFault<cli::Opening>& opening)
{
    connect(&m_arcade, &Navigator::sounded, &m_sound, &WindowSound::play);
    followHistory();
    followSettings();
    if (opening.result) {
        opening.result->applyTo(m_arcade);
    } else {
        m_arcade.notices()->post(
            QCoreApplication::translate("Inbox", "The link did not open. %1").arg(opening.fault));
    }
    m_main.window()->showFullScreen();
    platform::takeKeyboard(*m_main.window());
}

void Visit::followHistory()
{
    const auto tellPage = [this] {
        bridge::call("showPage",
                     QJsonObject{{"depth", m_arcade.depth()}, {"code", m_arcade.page()->openingCode()}});
    };
    connect(&m_arcade, &Navigator::pageChanged, this, tellPage);
    bridge::listen("back", [this](const QJsonObject&) { goBack(); });
    bridge::listen("link", [this](const QJsonObject& link) {
        m_arcade.rounds()->inbox().openLink(link["fragment"].toString());
    });
}

/// Back does what Escape does, except that it leaves a round where Escape would pause it.
void Visit::goBack()
{
    const bool isAsking = !m_arcade.question()->text().isEmpty();
    if (QObject* popup = popupAround(m_main.window()->activeFocusItem()); popup && !isAsking) {
        QMetaObject::invokeMethod(popup, "close");
    } else if (qobject_cast<PlayPage*>(m_arcade.page()) && !isAsking) {
        m_arcade.back();
    } else {
        m_arcade.dismiss();
    }
}

void Visit::followSettings()
{
    const auto tellLanguage = [this] { bridge::call("setLanguage", m_arcade.language().code()); };
    connect(&m_arcade.language(), &Language::changed, this, tellLanguage);
    tellLanguage();

    // The file is in memory, so there is no disk to spare by waiting.
    const auto save = [this] {
        m_arcade.settings()->flush();
        platform::commitStore(this, [](const QString&) {});
    };
    connect(m_arcade.settings(), &Settings::changed, this, save, Qt::QueuedConnection);
}

} // namespace dotcade
