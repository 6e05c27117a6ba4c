// Debian's Qt is not instrumented and locks with futexes, so ThreadSanitizer cannot see how it orders two threads.
// The linker's --wrap sends our calls here, where the order that Qt guarantees is stated. Nothing is hidden by that:
// two accesses that none of these calls orders are still a race.

#include <QSemaphore>
#include <QThread>
#include <QThreadPool>

#include <cstdarg>

#include <sanitizer/tsan_interface.h>
#include <sched.h>

// Declares real##name for Qt's function with this symbol, and begins the one that takes its place.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define WRAP(Result, name, symbol, parameters)                                                                         \
    Result real##name parameters asm("__real_" symbol);                                                                \
    Result wrap##name parameters asm("__wrap_" symbol);                                                                \
    Result wrap##name parameters
// NOLINTEND(bugprone-macro-parentheses)

namespace {

using Slot = QtPrivate::QSlotObjectBase;

/// Follows its start, and comes before the end of a wait for its pool.
class Task final : public QRunnable {
public:
    Task(QThreadPool* pool, std::function<void()> work)
        : m_pool(pool)
        , m_work(std::move(work))
    {
        __tsan_release(this);
    }

    void run() override
    {
        __tsan_acquire(this);
        m_work();
        m_work = nullptr;
        __tsan_release(m_pool);
    }

private:
    QThreadPool* m_pool;
    std::function<void()> m_work;
};

/// Follows its posting, whether it is called or dropped.
class PostedCall final : public Slot {
public:
    explicit PostedCall(Slot* call)
        : Slot(dispatch)
        , m_call(call)
    {
        __tsan_release(this);
    }

private:
    static void dispatch(int operation, Slot* slot, QObject* receiver, void** arguments, bool* /*equal*/)
    {
        auto* self = static_cast<PostedCall*>(slot);
        __tsan_acquire(self);
        if (operation == Call) {
            self->m_call->call(receiver, arguments);
            __tsan_release(self); // The poster may hold the last reference.
        } else if (operation == Destroy) {
            self->m_call->destroyIfLastRef();
            delete self;
        }
    }

    Slot* m_call;
};

bool follows(void* object, bool succeeded)
{
    if (succeeded) {
        __tsan_acquire(object);
    }
    return succeeded;
}

} // namespace

WRAP(void, Start, "_ZN11QThreadPool5startESt8functionIFvvEEi",
     (QThreadPool * pool, std::function<void()> work, int priority))
{
    pool->start(new Task(pool, std::move(work)), priority);
}

WRAP(bool, WaitForDone, "_ZN11QThreadPool11waitForDoneEi", (QThreadPool * pool, int time))
{
    return follows(pool, realWaitForDone(pool, time));
}

WRAP(bool, Invoke, "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv",
     (QObject * receiver, Slot* call, Qt::ConnectionType type, void* result))
{
    return realInvoke(receiver, new PostedCall(call), type, result);
}

WRAP(void, Release, "_ZN10QSemaphore7releaseEi", (QSemaphore * semaphore, int count))
{
    __tsan_release(semaphore);
    realRelease(semaphore, count);
}

WRAP(bool, TryAcquire, "_ZN10QSemaphore10tryAcquireEii", (QSemaphore * semaphore, int count, int time))
{
    return follows(semaphore, realTryAcquire(semaphore, count, time));
}

WRAP(void, StartThread, "_ZN7QThread5startENS_8PriorityE", (QThread * thread, QThread::Priority priority))
{
    QObject::connect(thread, &QThread::finished, [thread] { __tsan_release(thread); });
    realStartThread(thread, priority);
}

WRAP(bool, Wait, "_ZN7QThread4waitE14QDeadlineTimer", (QThread * thread, QDeadlineTimer deadline))
{
    return follows(thread, realWait(thread, deadline));
}

extern "C" int interceptedClone(int (*run)(void*), void* stack, int flags, void* argument,
                                ...) asm("__interceptor_clone");

/// QProcess starts a child that shares our memory, on which ThreadSanitizer fails. This gives the child a copy.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int clone(int (*run)(void*), void* stack, int flags, void* argument, ...) noexcept
{
    va_list more;
    va_start(more, argument);
    int* descriptor = va_arg(more, int*);
    va_end(more);
    return interceptedClone(run, stack, flags & ~CLONE_VM, argument, descriptor, nullptr, nullptr);
}
