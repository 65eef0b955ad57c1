#include "web/Bridge.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QPointer>

#include <cstdlib>

// These two are the ends of site/bridge.js. Whoever gets a text from JavaScript frees it.
extern "C" char* callPage(const char* request);
extern "C" bool tellProgram(char* event);

namespace dotcade::platform::bridge {
namespace {

QHash<QString, std::function<bool(const QJsonObject&)>> listeners;
QHash<int, std::function<void(const QJsonValue&)>> awaitedAnswers;

QJsonArray takeJson(char* text)
{
    const QJsonDocument document = QJsonDocument::fromJson(text);
    std::free(text);
    return document.array();
}

QJsonValue send(const QJsonArray& request)
{
    return takeJson(callPage(QJsonDocument(request).toJson(QJsonDocument::Compact).constData())).at(0);
}

bool deliver(const QString& event, const QJsonObject& details)
{
    if (event == "answer") {
        awaitedAnswers.take(details["ticket"].toInt())(details["value"]);
        return true;
    }
    return listeners.contains(event) && listeners.value(event)(details);
}

} // namespace

QJsonValue call(const QString& service, const QJsonValue& argument)
{
    return send({service, argument});
}

void ask(const QString& service, const QJsonValue& argument, QObject* context,
         const std::function<void(const QJsonValue&)>& done)
{
    static int lastTicket = 0;
    awaitedAnswers[++lastTicket] = [done, alive = QPointer(context)](const QJsonValue& answer) {
        if (alive) {
            done(answer);
        }
    };
    send({service, argument, lastTicket});
}

void claim(const QString& event, const std::function<bool(const QJsonObject&)>& take)
{
    listeners[event] = take;
}

void listen(const QString& event, const std::function<void(const QJsonObject&)>& take)
{
    claim(event, [take](const QJsonObject& details) {
        take(details);
        return true;
    });
}

} // namespace dotcade::platform::bridge

bool tellProgram(char* event)
{
    using namespace dotcade::platform::bridge;
    const QJsonArray parts = takeJson(event);
    const bool used = deliver(parts[0].toString(), parts[1].toObject());
    // No event loop encloses this call, so Qt would never take the objects that it has let go.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return used;
}
