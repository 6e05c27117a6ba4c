#include "app/cli/help.h"

#include "core/base/text.h"

namespace cli {
namespace {

constexpr qsizetype lineWidth = 80;
constexpr qsizetype widestColumn = 28; ///< A longer term gets a line of its own.

/// `line` with the words of `text` added, which go on below at the same column.
QString continued(QString line, const QString& text)
{
    const qsizetype column = line.size();
    QString done;
    for (const QString& word : text.split(u' ')) {
        if (line.size() > column && line.size() + 1 + word.size() > lineWidth) {
            done += std::exchange(line, QString(column, u' ')) + u'\n';
        }
        line += line.size() > column ? u' ' + word : word;
    }
    return done + line;
}

} // namespace

QString Help::text() const
{
    constexpr qsizetype margins = 4;
    qsizetype column = 0;
    for (const Section& section : sections) {
        for (const Entry& entry : section.entries) {
            column = std::max(column, std::min(entry.term.size() + margins, widestColumn));
        }
    }
    QStringList lines{usage, continued({}, summary)};
    for (const Section& section : sections) {
        if (!section.entries.empty()) {
            lines << QString() << section.title;
        }
        for (const Entry& entry : section.entries) {
            QString term = "  "_L1 + entry.term;
            if (entry.term.size() + margins > column) {
                lines << std::exchange(term, {});
            }
            lines << continued(term.leftJustified(column), entry.meaning);
        }
    }
    for (const QString& paragraph : notes.split(u'\n', Qt::SkipEmptyParts)) {
        lines << QString() << continued({}, paragraph);
    }
    return lines.join(u'\n');
}

} // namespace cli
