#pragma once

#include "core/documents/pdffile.h"
#include "core/documents/pdfworker/messages.h"

#include <QProcess>

namespace core::pdf {

/// A running countersign-pdf, which holds one PDF. It gives the bytes of the answers in pdfworker/messages.h. After an
/// error it has ended, and gives that error again.
class Process {
public:
    Process(const Limits& limits, std::stop_token stop);
    ~Process();
    Q_DISABLE_COPY_MOVE(Process)

    Result<QByteArray> open(const QByteArray& bytes);
    Result<QByteArray> ask(worker::Request request);

private:
    /// Page 0 stands for the file as a whole.
    Result<QByteArray> answerFor(int page);
    bool waitFor(qint64 bytes);
    Error causeOfEnd(int page) const;
    void end();

    Limits m_limits;
    std::stop_token m_stop;
    QProcess m_process;
    bool m_outOfMemory = false;
    std::optional<Error> m_error;
};

} // namespace core::pdf
