#pragma once

#include <QByteArray>
#include <QString>

#include <vector>

namespace core::markdown {

struct LineInfo {
    qsizetype offset = 0; ///< In bytes.
    QString note;
};

/// CommonMark, and where in it each line of the original starts.
struct Source {
    QByteArray utf8;
    std::vector<LineInfo> lines;
};

/// Takes out what site generators add to Markdown and no parser knows: front matter, the markers of notes and tabs,
/// display mathematics, template tags and the labels of footnotes.
Source withoutExtensions(const QString& text);

} // namespace core::markdown
