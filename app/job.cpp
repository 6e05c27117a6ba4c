#include "app/job.h"

// Optimising for size, GCC 12 takes every new std::stop_source for uninitialised.
QT_WARNING_DISABLE_GCC("-Wmaybe-uninitialized")

namespace app {

Job::Job()
{
    m_pool.setMaxThreadCount(2); // A stopped request may still be winding down.
}

Job::~Job()
{
    cancel();
    m_pool.waitForDone();
}

void Job::begin()
{
    cancel();
    m_stop = std::stop_source();
    m_running = true;
}

void Job::cancel()
{
    requestStop();
    ++m_request;
    m_running = false;
}

} // namespace app
