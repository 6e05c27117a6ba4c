#pragma once

#include "app/job.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace app {

/// One piece of long work, shown with its progress and a way to stop it.
class Activity : public QWidget {
    Q_OBJECT

public:
    explicit Activity(QWidget* parent = nullptr);

    /// As Job::start(). Stopping is up to the work, whose answer still arrives.
    template <typename Work, typename Done>
    void start(const QString& title, Work work, Done done)
    {
        begin(title);
        m_job.start(std::move(work), [this, done = std::move(done)](auto result) {
            hide();
            done(std::move(result));
        });
    }

    /// Stops the work and drops its answer.
    void abandon() { m_job.cancel(); }
    Job& job() { return m_job; }
    bool isRunning() const { return m_job.isRunning(); }
    void setProgress(int done, int total);

private:
    void begin(const QString& title);

    QString m_title;
    QLabel* m_label;
    QProgressBar* m_bar;
    Job m_job;
};

} // namespace app
