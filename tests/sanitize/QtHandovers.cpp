// Qt's libraries are not built with ThreadSanitizer, which therefore cannot see their locks. This tells it of
// the ways in which the project hands data between threads through Qt: QMetaObject::invokeMethod, waiting for
// a QThread, and QtConcurrent. Races in the project's own code then need no suppression.
//
// The linker's --wrap sends the project's calls here. The names are those of Qt 6.4 to 6.8.

#include <QFutureInterface>
#include <QThreadPool>

#define INVOKE                                                                                               \
    "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeE"
#define START "_ZN7QThread5startENS_8PriorityE"
#define WAIT "_ZN7QThread4waitE14QDeadlineTimer"
#define ENQUEUE "_ZN11QThreadPool5startEP9QRunnablei"
#define LET_GO "_ZNK20QFutureInterfaceBase6derefTEv"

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
void qtStart(QThread*, QThread::Priority) asm("__real_" START);
void start(QThread*, QThread::Priority) asm("__wrap_" START);
bool qtWait(QThread*, QDeadlineTimer) asm("__real_" WAIT);
bool waitFor(QThread*, QDeadlineTimer) asm("__wrap_" WAIT);
void qtEnqueue(QThreadPool*, QRunnable*, int) asm("__real_" ENQUEUE);
void enqueue(QThreadPool*, QRunnable*, int) asm("__wrap_" ENQUEUE);
bool qtLetGo(const QFutureInterfaceBase*) asm("__real_" LET_GO);
bool letGo(QFutureInterfaceBase*) asm("__wrap_" LET_GO);

namespace {

/// A call that happens after all that its sender did before sending it, and after nothing later.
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

/// A task that happens after all that its sender did before starting it.
class Task : public QRunnable {
public:
    explicit Task(QRunnable* task) : m_task(task) { release(this); }

    void run() override
    {
        acquire(this);
        m_task->run();
        delete m_task;
    }

private:
    QRunnable* m_task;
};

} // namespace

void enqueue(QThreadPool* pool, QRunnable* task, int priority)
{
    qtEnqueue(pool, new Task(task), priority);
}

/// Whoever lets go of a future last destroys its result.
bool letGo(QFutureInterfaceBase* future)
{
    release(&future->resultStoreBase());
    const bool isStillShared = qtLetGo(future);
    if (!isStillShared) {
        acquire(&future->resultStoreBase());
    }
    return isStillShared;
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

void start(QThread* thread, QThread::Priority priority)
{
    QObject::connect(thread, &QThread::finished, [] { release(QThread::currentThread()); });
    qtStart(thread, priority);
}

bool waitFor(QThread* thread, QDeadlineTimer deadline)
{
    const bool hasFinished = qtWait(thread, deadline);
    if (hasFinished) {
        acquire(thread);
    }
    return hasFinished;
}
