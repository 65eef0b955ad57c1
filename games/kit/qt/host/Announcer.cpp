#include "host/Announcer.h"

#include <QJSEngine>

namespace dotcade {

Announcer& Announcer::instance()
{
    static Announcer announcer;
    return announcer;
}

Announcer* Announcer::create(QQmlEngine* /*qml*/, QJSEngine* /*script*/)
{
    QJSEngine::setObjectOwnership(&instance(), QJSEngine::CppOwnership);
    return &instance();
}

void Announcer::say(const QString& text)
{
    if (!text.isEmpty()) {
        emit instance().said(text);
    }
}

} // namespace dotcade
