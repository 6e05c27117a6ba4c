#pragma once

#include "app/context.h"
#include "core/project/courier.h"

namespace app {

/// How the reviewer's work reaches the others: returned from a copy that was sent to them, and otherwise sent.
Command handingOver(Session& session);

/// Carries a review between two machines: sending, returning and merging.
class SharingFlow : public QObject {
    Q_OBJECT

public:
    explicit SharingFlow(const Context& context);

    /// Shows what each file would change, and merges it if the reviewer agrees.
    void merge(const QStringList& paths);

    /// Whether the file is a further copy of this project that was sent to the reviewer.
    bool isSentToViewer(const QString& path) const;
    /// Offers to merge such a file, or else to `open` it.
    void offerMerge(const QString& path, const std::function<void()>& open);

private:
    void askSend();
    void askReturn();
    using Writer = core::Result<> (*)(const QString&, const core::Parcel&);
    void write(const QString& path, core::Result<core::Parcel> parcel, Writer writer, const QString& nextStep);
    void preview(const QStringList& paths, const std::shared_ptr<const core::Parcel>& parcel,
                 const core::Outlook& outlook);
    QString projectName() const;

    Context m_context;
};

} // namespace app
