#include "core/documents/pdfprocess.h"

#include "core/base/text.h"

#include <QStandardPaths>

namespace core::pdf {
namespace {

constexpr auto programName = "countersign-pdf"_L1;

/// It lies beside the programs in a build, and off the user's path once installed.
const QString& programPath()
{
    static const QString folder = QCoreApplication::applicationDirPath();
    static const QString path
        = QStandardPaths::findExecutable(programName, {folder, folder + "/../libexec/countersign"_L1});
    return path;
}

template <typename Part>
QByteArray bytesOf(const Part& part)
{
    return {reinterpret_cast<const char*>(&part), sizeof part};
}

} // namespace

Process::Process(const Limits& limits, std::stop_token stop)
    : m_limits(limits)
    , m_stop(std::move(stop))
{
}

Process::~Process()
{
    end();
}

Result<QByteArray> Process::open(const QByteArray& bytes)
{
    m_process.start(programPath(), {});
    if (!m_process.waitForStarted()) {
        return Error{ErrorCode::Service,
                     tr("%1, which is a part of Countersign, could not be started. Install Countersign again.")
                         .arg(programName)};
    }
    m_process.write(bytesOf(worker::Start{bytes.size(), m_limits.memory, m_limits.step.count(), m_limits.all.count()}));
    m_process.write(bytes);
    return answerFor(0);
}

Result<QByteArray> Process::ask(worker::Request request)
{
    if (m_error) {
        return *m_error;
    }
    m_process.write(bytesOf(request));
    return answerFor(request.page);
}

Result<QByteArray> Process::answerFor(int page)
{
    qint64 length = 0;
    if (waitFor(sizeof length) && m_process.read(reinterpret_cast<char*>(&length), sizeof length) > 0
        && waitFor(length)) {
        return m_process.read(length);
    }
    end();
    m_error = causeOfEnd(page);
    return *m_error;
}

bool Process::waitFor(qint64 bytes)
{
    for (;; m_process.waitForReadyRead(20)) {
        m_outOfMemory |= m_process.readAllStandardError().contains(worker::outOfMemory);
        if (m_outOfMemory || m_stop.stop_requested()) {
            return false;
        }
        if (m_process.bytesAvailable() >= bytes || m_process.state() == QProcess::NotRunning) {
            return m_process.bytesAvailable() >= bytes;
        }
    }
}

Error Process::causeOfEnd(int page) const
{
    if (m_stop.stop_requested()) {
        return {ErrorCode::Cancelled, tr("Cancelled.")};
    }
    const int status = m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
    if (!m_outOfMemory && status != worker::stepTookTooLong && status != worker::allTookTooLong) {
        return {ErrorCode::Damaged,
                page > 0 ? tr("Page %1 is damaged, and cannot be read. Add the document without that page.").arg(page)
                         : tr("It is damaged: its pages cannot be found.")};
    }
    const bool isAll = status == worker::allTookTooLong;
    const QString limit = m_outOfMemory
        ? tr("%L1 MB of memory").arg(m_limits.memory >> 20)
        : tr("%L1 s").arg(std::chrono::round<std::chrono::seconds>(isAll ? m_limits.all : m_limits.step).count());
    return {
        ErrorCode::TooLarge,
        page > 0 && !isAll
            ? tr("Page %1 unpacks to more than can be read within the limit of %2. Add the document without that page.")
                  .arg(QString::number(page), limit)
            : tr("It unpacks to more than can be read within the limit of %1.").arg(limit)};
}

void Process::end()
{
    m_process.kill();
    m_process.waitForFinished();
}

} // namespace core::pdf
