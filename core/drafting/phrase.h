#pragma once

#include <QRegularExpression>

#include <optional>

namespace core::drafting {

/// A regular expression that ignores case.
QRegularExpression pattern(QStringView text);

/// `text` with a small first letter, unless its first word has other capitals and so is a name.
QString uncapitalised(QString text);

struct Cut;

/// A piece of a sentence. Patterns do not see into its brackets and quotation marks.
class Phrase {
public:
    Phrase() = default;
    explicit Phrase(const QString& text);

    const QString& text() const { return m_text; }
    bool isEmpty() const { return m_text.isEmpty(); }
    bool has(const QRegularExpression& wording) const { return m_shape.contains(wording); }

    /// At the first match that begins at `from` or later.
    std::optional<Cut> cut(const QRegularExpression& wording, qsizetype from = 0) const;

private:
    Phrase part(qsizetype begin, qsizetype end) const;

    QString m_text;
    QString m_shape; ///< The text, with what is in brackets and quotation marks blotted out.
};

/// The two sides have no spaces or commas at their ends.
struct Cut {
    Phrase before;
    Phrase after;
    QRegularExpressionMatch match;
};

} // namespace core::drafting
