#pragma once

#include "tests/reliability/showcase.h"

#include <QSet>

/// Markup of HTML, Qt's menus, LaTeX and Markdown, and a place for QString::arg().
inline constexpr QStringView markup = u"<zq>&amp;\\zq{%1}*a*|[b](c)";

/// Begins the text as a spreadsheet's formula does, and ends it with a sign of its voice, the markup and a quotation
/// mark.
QString hostile(Voice voice, const QString& text);

/// Reads texts as people would get to see them.
class Onlooker {
public:
    /// Each sign must be followed by the markup, or by as much of it as there is room for.
    void read(const QString& place, const QString& text);
    void object(const QString& place, const QString& fault) { m_faults << place + QStringLiteral(": ") + fault; }

    QString faults() const;
    bool hasSeen(Voice voice) const { return m_seen.contains(int(voice)); }

private:
    QSet<QString> m_faults;
    QSet<int> m_seen;
};
