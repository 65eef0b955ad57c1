// Qt's libraries are not built with ThreadSanitizer, which therefore cannot see their locks. This tells it of
// the ways in which the project hands data between threads through Qt: QMetaObject::invokeMethod, and
// starting and awaiting the tasks of a QThreadPool. Races in the project's own code then need no suppression.
//
// The linker's --wrap sends the project's calls here. The names are those of Qt 6.4 to 6.8.

#include <QThreadPool>

#define INVOKE                                                                                               \
    "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeE"
#define WAIT "_ZN11QThreadPool11waitForDoneEi"
#define ENQUEUE "_ZN11QThreadPool5startEP9QRunnablei"

using Slot = QtPrivate::QSlotObjectBase;

void release(void*) asm("__tsan_release");
void acquire(void*) asm("__tsan_acquire");

#if QT_VERSION < QT_VERSION_CHECK(6, 7, 0)
#define INVOKE_REST "Pv"
using Invoke = bool(QObject*, Slot*, Qt::ConnectionType, void*);
#else
#define INVOKE_REST "xPKPKvPKPKcPKPKNS2_18QMetaTypeInterfaceE"
using Invoke = bool(QObject*, Slot*, Qt::ConnectionType, qsizetype, void*, void*, void*);
#endif
Invoke qtInvoke asm("__real_" INVOKE INVOKE_REST);
Invoke invoke asm("__wrap_" INVOKE INVOKE_REST);
void qtEnqueue(QThreadPool*, QRunnable*, int) asm("__real_" ENQUEUE);
void enqueue(QThreadPool*, QRunnable*, int) asm("__wrap_" ENQUEUE);
bool qtWaitForDone(QThreadPool*, int) asm("__real_" WAIT);
bool waitForDone(QThreadPool*, int) asm("__wrap_" WAIT);

namespace {

/// This call happens after all that its sender did before sending it, and after nothing later.
class Handover : public Slot {
public:
    explicit Handover(Slot* call) : Slot(&dispatch), m_call(call) { release(this); }

private:
    static void dispatch(int operation, Slot* self, QObject* receiver, void** arguments, bool* /*equal*/)
    {
        acquire(self);
        auto* handover = static_cast<Handover*>(self);
        if (operation == Call) {
            handover->m_call->call(receiver, arguments);
            release(self); // The sender may be the one to destroy it.
        } else if (operation == Destroy) {
            handover->m_call->destroyIfLastRef();
            delete handover;
        }
    }

    Slot* m_call;
};

/// This task happens after all that its sender did before starting it.
class Task : public QRunnable {
public:
    Task(QThreadPool* pool, QRunnable* task) : m_pool(pool), m_task(task) { release(this); }

    void run() override
    {
        acquire(this);
        m_task->run();
        delete m_task;
        release(m_pool);
    }

private:
    QThreadPool* m_pool;
    QRunnable* m_task;
};

} // namespace

void enqueue(QThreadPool* pool, QRunnable* task, int priority)
{
    qtEnqueue(pool, new Task(pool, task), priority);
}

bool waitForDone(QThreadPool* pool, int milliseconds)
{
    const bool isDone = qtWaitForDone(pool, milliseconds);
    if (isDone) {
        acquire(pool);
    }
    return isDone;
}

#if QT_VERSION < QT_VERSION_CHECK(6, 7, 0)
bool invoke(QObject* receiver, Slot* call, Qt::ConnectionType type, void* result)
{
    return qtInvoke(receiver, new Handover(call), type, result);
}
#else
bool invoke(QObject* receiver, Slot* call, Qt::ConnectionType type, qsizetype count, void* values,
            void* names, void* types)
{
    return qtInvoke(receiver, new Handover(call), type, count, values, names, types);
}
#endif
