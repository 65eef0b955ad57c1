#pragma once

#include <QJsonObject>
#include <QObject>

/// The program and the page around it talk in JSON. So no source needs Emscripten's headers, and the
/// desktop's compiler and linters can check them all.
namespace dotcade::platform::bridge {

/// Calls a service of the page, from the list in site/page/services.js, and returns its answer.
QJsonValue call(const QString& service, const QJsonValue& argument = {});

/// Calls a service that takes its time. `done` is dropped if `context` goes first.
void ask(const QString& service, const QJsonValue& argument, QObject* context,
         const std::function<void(const QJsonValue&)>& done);

/// Says who takes the page's events of this name, for as long as the program runs. `claim` tells the page
/// whether the event was used.
void claim(const QString& event, const std::function<bool(const QJsonObject&)>& take);
void listen(const QString& event, const std::function<void(const QJsonObject&)>& take);

} // namespace dotcade::platform::bridge
