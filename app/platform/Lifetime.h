#pragma once

#include <QObject>

/// These calls deal with the ways in which the system ends the program.
namespace dotcade::platform {

/// Calls `save` whenever the system may stop the program next, without another word. The program may also go
/// on afterwards.
void whenAboutToStop(QObject* context, const std::function<void()>& save);

/// Makes SIGTERM, SIGINT and SIGHUP end the event loop, so that the round under way is kept. Call it once,
/// when the application object exists.
void quitOnSignals();

/// Makes a limit on file size fail the write, as a full disk does, and not end the program.
void surviveFileSizeLimit();

} // namespace dotcade::platform
