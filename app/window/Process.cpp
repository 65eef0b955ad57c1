#include "Process.h"

#include <QtGlobal>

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
