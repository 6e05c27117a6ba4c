#pragma once

#include <QStringList>

#include <vector>

namespace core::plaintext {

struct Line {
    QStringView text; ///< Trimmed.
    int number = 0;
    qsizetype indent = 0;
    qsizetype width = 0; ///< In columns, with the indentation.
    bool underlined = false;
};

using Paragraph = std::vector<Line>;

/// The lines between blank ones, without running heads and contents. A paragraph that crosses pages is whole.
/// They point into `text`.
std::vector<Paragraph> paragraphsOf(const QString& text);

} // namespace core::plaintext
