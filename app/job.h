#pragma once

#include <QSemaphore>
#include <QThreadPool>

#include <chrono>
#include <memory>
#include <optional>
#include <stop_token>

namespace app {

/// Runs work off the window's thread. The newest request wins: the one before is stopped, and its answer dropped.
class Job : public QObject {
public:
    Job();
    ~Job() override;

    /// `work(stop_token)` runs on a worker and must hold copies. `done(result)` runs on this object's thread: at once
    /// if the work ends within `patience`, which spares the window a frame without the answer.
    template <typename Work, typename Done>
    void start(Work work, Done done, std::chrono::milliseconds patience = {})
    {
        struct Exchange {
            std::optional<std::invoke_result_t<Work, std::stop_token>> result;
            QSemaphore ready;
        };
        begin();
        const auto exchange = std::make_shared<Exchange>();
        const auto deliver = [this, exchange, done = std::move(done), request = m_request] {
            if (request == m_request) {
                cancel();
                done(std::move(*exchange->result));
            }
        };
        m_pool.start([this, exchange, deliver, work = std::move(work), stop = m_stop.get_token()] {
            exchange->result.emplace(work(stop));
            exchange->ready.release();
            post(deliver);
        });
        if (patience.count() > 0 && exchange->ready.tryAcquire(1, int(patience.count()))) {
            deliver();
        }
    }

    /// For work to call on its worker: runs `call` on this object's thread, ahead of the work's answer.
    template <typename Call>
    void post(Call call)
    {
        QMetaObject::invokeMethod(this, std::move(call), Qt::QueuedConnection);
    }

    /// Asks the work to end early, and still delivers its answer.
    void requestStop() { m_stop.request_stop(); }

    void cancel();

    bool isRunning() const { return m_running; }

private:
    void begin();

    QThreadPool m_pool;
    std::stop_source m_stop{std::nostopstate};
    int m_request = 0;
    bool m_running = false;
};

} // namespace app
