#pragma once

#include "core/release/comparison.h"

#include <QWidget>

#include <memory>

namespace app {

class DetailPane;
class TextList;

/// A release, and how it differs from an earlier one if it is being compared.
struct Listing {
    std::shared_ptr<const core::Release> release;
    std::shared_ptr<const core::Release> earlier; ///< May be null.
    core::ReleaseComparison comparison;
};

/// The entries of a release, those that block it first, or the changes between two. The current one is shown whole.
class EntriesView : public QWidget {
    Q_OBJECT

public:
    EntriesView();

    void setListing(Listing listing);
    const Listing& listing() const { return m_listing; }
    void setFilter(const QString& text);

    struct Entry {
        const core::Release* release = nullptr;
        const core::ReleaseItem* item = nullptr;
        const core::ItemChange* change = nullptr; ///< Null unless two are compared.
    };
    /// Its item is null while the list is empty.
    Entry current() const;

signals:
    void currentChanged();
    void activated();

private:
    /// Goes to the entry with this id, unless another blocks the release, or else to the first.
    void list(const QString& wanted);
    void showCurrent();

    Listing m_listing;
    QString m_filter;
    std::vector<Entry> m_entries;
    TextList* m_list;
    DetailPane* m_detail;
};

} // namespace app
