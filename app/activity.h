#pragma once

#include "app/job.h"

#include <QWidget>

#include <deque>
#include <functional>

class QLabel;
class QProgressBar;

namespace app {

/// One piece of long work, shown with its progress and a way to stop it.
class Activity : public QWidget {
    Q_OBJECT

public:
    explicit Activity(QWidget* parent = nullptr);

    /// As Job::start(), but after the work that is already under way. Stopping is up to the work, whose answer still
    /// arrives. The answer waits while a dialog or menu is open, since it may change what that is about.
    template <typename Work, typename Done>
    void start(const QString& title, Work work, Done done)
    {
        enqueue(title, [this, work = std::move(work), done = std::move(done)] {
            m_job.start(work, [this, done](auto result) {
                const auto kept = std::make_shared<decltype(result)>(std::move(result));
                finish([done, kept] { done(std::move(*kept)); });
            });
        });
    }

    /// Stops the work and drops its answer.
    void abandon() { m_job.cancel(); }
    Job& job() { return m_job; }
    bool isRunning() const { return !m_queue.empty(); }
    void setProgress(int done, int total);

private:
    struct Request {
        QString title;
        std::function<void()> start;
    };

    void enqueue(const QString& title, std::function<void()> start);
    void begin();
    void finish(const std::function<void()>& deliver);

    std::deque<Request> m_queue; ///< The first is under way.
    QLabel* m_label;
    QProgressBar* m_bar;
    Job m_job;
};

} // namespace app
