#pragma once

#include "core/base/result.h"
#include "core/llm/chat.h"

#include <QDir>
#include <QHash>

#include <mutex>
#include <optional>

namespace core {

/// Hands prompts to a person who has only a chat window, and takes their replies back.
class Courier {
public:
    virtual ~Courier() = default;

    /// Hands the prompt out unless its key has been seen, and gives the reply if that has come. Never blocks.
    virtual Result<std::optional<Answer>> collect(const Chat& chat) = 0;
    /// Whether someone is there, so that replies are worth waiting for.
    virtual bool isAttended() const = 0;
    /// Where the prompts go, as the end of a sentence.
    virtual QString destination() const = 0;
};

/// Writes N.prompt.txt and reads N.reply.txt. The file requests.txt keeps the numbers from one start to the next.
class FolderCourier final : public Courier {
public:
    explicit FolderCourier(const QString& path)
        : m_folder(path)
    {
    }

    Result<std::optional<Answer>> collect(const Chat& chat) override;
    bool isAttended() const override { return false; }
    QString destination() const override;

    /// The paths of the prompts that were asked for and have no reply yet.
    const QStringList& unanswered() const { return m_unanswered; }

private:
    Result<> readNumbers();
    Result<> number(const QString& key);

    QDir m_folder;
    std::optional<QHash<QString, int>> m_numbers;
    int m_last = 0;
    QStringList m_unanswered;
};

/// Holds prompts for a window to show. The window and the worker that asks may be on different threads.
class Tray final : public Courier {
public:
    struct Errand {
        QString key;
        QString title;
        QString prompt;
    };

    Result<std::optional<Answer>> collect(const Chat& chat) override;
    bool isAttended() const override { return true; }
    QString destination() const override;

    /// Those that wait for a reply, oldest first.
    std::vector<Errand> errands() const;
    void answer(const QString& key, const QString& reply);

private:
    mutable std::mutex m_mutex;
    std::vector<Errand> m_errands;
    QHash<QString, QString> m_replies;
};

} // namespace core
