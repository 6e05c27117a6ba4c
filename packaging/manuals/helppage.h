#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <vector>

namespace manuals {

/// What a program, or one of its commands, prints for --help.
struct HelpPage {
    struct Entry {
        QStringList names; ///< Such as "-o" and "--output", or "FILE".
        QString value; ///< What stands in angle brackets: a word, choices such as "a|b", or a range such as "1..9".
        bool several = false;
        QString meaning;
    };

    struct Section {
        QString title; ///< Such as "Options".
        std::vector<Entry> entries;
    };

    QStringList words; ///< The program's name, and the command's.
    QString usage; ///< What follows them.
    QString summary;
    std::vector<Section> sections;
    QStringList notes;

    /// Those of the sections whose titles end in this word, in any case.
    std::vector<Entry> entriesOf(QLatin1String title) const;
};

/// Runs the program for its own page, which comes first, and for that of each command. They are in English.
core::Result<std::vector<HelpPage>> askForHelp(const QString& program);

} // namespace manuals
