#include "core/llm/couriers.h"

#include "core/base/files.h"
#include "core/base/text.h"

namespace core {
namespace {

constexpr qint64 maxReplyBytes = qint64(16) * 1024 * 1024;
constexpr auto numbersName = "requests.txt"_L1;

/// Each prompt stands alone, so that it can go into a fresh chat.
QString wholePrompt(const Chat& chat)
{
    QString prompt = chat.turns.front();
    for (qsizetype turn = 1; turn < chat.turns.size(); ++turn) {
        prompt += (turn % 2 == 1 ? "\n\n=== You answered ===\n\n"_L1 : "\n\n=== The response ===\n\n"_L1)
            + chat.turns[turn];
    }
    return prompt;
}

} // namespace

Result<> FolderCourier::readNumbers()
{
    if (!m_folder.mkpath(u"."_s)) {
        return Error{ErrorCode::Storage, tr("Cannot make the folder %1.").arg(m_folder.path())};
    }
    const auto text = m_folder.exists(numbersName) ? readTextFile(m_folder.filePath(numbersName)) : QString();
    if (!text) {
        return text.error();
    }
    m_numbers.emplace();
    for (const QString& line : text->split(u'\n', Qt::SkipEmptyParts)) {
        const int number = line.section(u' ', 0, 0).toInt();
        m_numbers->insert(line.section(u' ', 1), number);
        m_last = std::max(m_last, number);
    }
    // A file that the list does not know is never overwritten, nor taken for a new prompt's reply.
    for (const QString& name : m_folder.entryList({u"*.prompt.txt"_s, u"*.reply.txt"_s})) {
        m_last = std::max(m_last, name.section(u'.', 0, 0).left(9).toInt());
    }
    return Done{};
}

Result<> FolderCourier::number(const QString& key)
{
    QFile list(m_folder.filePath(numbersName));
    const QByteArray line = QByteArray::number(m_last + 1) + ' ' + key.toUtf8() + '\n';
    if (!list.open(QIODevice::Append) || list.write(line) != line.size() || !list.flush()) {
        return Error{ErrorCode::Storage, tr("Cannot write %1: %2").arg(list.fileName(), list.errorString())};
    }
    m_numbers->insert(key, ++m_last);
    return Done{};
}

Result<std::optional<Answer>> FolderCourier::collect(const Chat& chat)
{
    Result<> ready = m_numbers ? Done{} : readNumbers();
    if (ready && !m_numbers->contains(chat.key)) {
        ready = number(chat.key);
    }
    if (!ready) {
        return ready.error();
    }
    const QString stem = m_folder.filePath(QString::number(m_numbers->value(chat.key)));
    const QString promptPath = stem + ".prompt.txt"_L1;
    const QString replyPath = stem + ".reply.txt"_L1;
    if (!QFile::exists(promptPath)) {
        if (const auto written = writeFile(promptPath, wholePrompt(chat).toUtf8()); !written) {
            return written.error();
        }
    }
    const auto reply = QFile::exists(replyPath) ? readTextFile(replyPath, maxReplyBytes) : QString();
    if (reply && reply->trimmed().isEmpty()) {
        m_unanswered << promptPath;
        return std::optional<Answer>();
    }
    const auto prompt = reply ? readTextFile(promptPath) : reply;
    if (!prompt) {
        return prompt.error();
    }
    return std::optional(Answer{.text = *reply, .prompt = *prompt, .file = replyPath});
}

QString FolderCourier::destination() const
{
    return tr("files in %1").arg(m_folder.path());
}

Result<std::optional<Answer>> Tray::collect(const Chat& chat)
{
    const std::scoped_lock lock(m_mutex);
    if (m_replies.contains(chat.key)) {
        return std::optional(Answer{.text = m_replies.take(chat.key)});
    }
    if (std::ranges::count(m_errands, chat.key, &Errand::key) == 0) {
        m_errands.push_back({chat.key, chat.title, wholePrompt(chat)});
    }
    return std::optional<Answer>();
}

QString Tray::destination() const
{
    return tr("the chat window that you paste it into");
}

std::vector<Tray::Errand> Tray::errands() const
{
    const std::scoped_lock lock(m_mutex);
    return m_errands;
}

void Tray::answer(const QString& key, const QString& reply)
{
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_errands, [&](const Errand& errand) { return errand.key == key; });
    m_replies.insert(key, reply);
}

} // namespace core
