#include "core/llm/keychain.h"

#include "core/base/text.h"

#include <QSettings>

#include <qt6keychain/keychain.h>

namespace core::keychain {
namespace {

constexpr auto service = "countersign"_L1;
constexpr auto listKey = "keychain/origins"_L1;

QStringList origins()
{
    return QSettings(service, service).value(listKey).toStringList();
}

void list(const QString& origin, bool stored)
{
    QStringList all = origins();
    all.removeAll(origin);
    QSettings(service, service).setValue(listKey, stored ? all << origin : all);
}

bool failed(const QKeychain::Job& job)
{
    return job.error() != QKeychain::NoError && job.error() != QKeychain::EntryNotFound;
}

Error errorOf(const QKeychain::Job& job)
{
    return {ErrorCode::Storage,
            tr("The system's keychain cannot be used (%1). Start GNOME Keyring or KWallet, or put the key into the "
               "environment.")
                .arg(job.errorString())};
}

} // namespace

bool has(const QString& origin)
{
    return origins().contains(origin);
}

// Each job deletes itself when it has finished.

void read(const QString& origin, const QObject* receiver, const std::function<void(Result<QString>)>& then)
{
    auto* job = new QKeychain::ReadPasswordJob(service);
    job->setKey(origin);
    QObject::connect(job, &QKeychain::Job::finished, receiver,
                     [job, then] { then(failed(*job) ? Result<QString>(errorOf(*job)) : job->textData()); });
    job->start();
}

void write(const QString& origin, const QString& key, const QObject* receiver,
           const std::function<void(Result<>)>& then)
{
    QKeychain::Job* job = nullptr;
    if (key.isEmpty()) {
        job = new QKeychain::DeletePasswordJob(service);
    } else {
        auto* writing = new QKeychain::WritePasswordJob(service);
        writing->setTextData(key);
        job = writing;
    }
    job->setKey(origin);
    QObject::connect(job, &QKeychain::Job::finished, job, [job, origin, stored = !key.isEmpty()] {
        if (!failed(*job)) {
            list(origin, stored);
        }
    });
    QObject::connect(job, &QKeychain::Job::finished, receiver,
                     [job, then] { then(failed(*job) ? Result<>(errorOf(*job)) : Done{}); });
    job->start();
}

} // namespace core::keychain
