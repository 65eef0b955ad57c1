#include "Process.h"

#include <QtGlobal>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace dotcade {
namespace {

void setUnlessChosen(const char* variable, const char* value)
{
    if (!qEnvironmentVariableIsSet(variable)) {
        qputenv(variable, value);
    }
}

} // namespace

void prepareProcess()
{
    // Merged moves would cut the corners of a fast drag.
    qputenv("QML_NO_TOUCH_COMPRESSION", "1");
    // Qt idles for 5 ms before each frame, which delays the answer to a press.
    setUnlessChosen("QT_QPA_UPDATE_IDLE_TIME", "1");
    // Qt turns a binding into machine code at its third call, which only pays for those that run every frame.
    setUnlessChosen("QV4_JIT_CALL_THRESHOLD", "200");

#ifdef __GLIBC__
    // One heap that grows in large steps. Otherwise the start makes a system call for nearly every page.
    mallopt(M_ARENA_MAX, 1);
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
