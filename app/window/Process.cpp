#include "Process.h"

#include <QByteArray>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace dotcade {

void prepareProcess()
{
    // Merged moves would cut the corners of a fast drag.
    qputenv("QML_NO_TOUCH_COMPRESSION", "1");
    // Qt idles for 5 ms before each frame, which delays the answer to a press.
    if (!qEnvironmentVariableIsSet("QT_QPA_UPDATE_IDLE_TIME")) {
        qputenv("QT_QPA_UPDATE_IDLE_TIME", "1");
    }
    // Qt turns a binding into machine code at its third run. That pays in a game, but only slows the start.
    qputenv("QV4_JIT_CALL_THRESHOLD", "200");
    // Qt 6.4 gives the mixer a name with the process id in it, so a volume set there would be forgotten.
    // Of two values for one property the later counts, which is the player's own.
    qputenv("PULSE_PROP_OVERRIDE",
            "application.name=Dotcade application.icon_name=dotcade " + qgetenv("PULSE_PROP_OVERRIDE"));
#ifdef Q_PROCESSOR_ARM_64
    // Here Qt 6.4's machine code crashes its garbage collector.
    qputenv("QV4_FORCE_INTERPRETER", "1");
#endif

#ifdef __GLIBC__
    // The heap grows in large steps. Otherwise the start makes a system call for nearly every page.
    mallopt(M_TOP_PAD, 1 << 20);
#endif
}

void returnSpareMemory()
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace dotcade
