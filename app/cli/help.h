#pragma once

#include <QString>

#include <vector>

namespace cli {

/// What --help prints. It is laid out as Qt lays out the window's, and the manual pages and the shell's completion
/// are made from both (see packaging/manuals).
struct Help {
    struct Entry {
        QString term; ///< Such as "-o, --output <text>".
        QString meaning;
    };

    struct Section {
        QString title; ///< With its colon.
        std::vector<Entry> entries;
    };

    QString usage;
    QString summary;
    std::vector<Section> sections; ///< The empty ones are left out.
    QString notes; ///< A paragraph a line.

    QString text() const;
};

} // namespace cli
