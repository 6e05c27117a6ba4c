#pragma once

#include "core/documents/xml.h"

#include <QHash>

#include <array>

namespace core::docx {

/// What a paragraph's style and its own properties make of it.
struct Style {
    int rank = 0; ///< As a heading, or 0.
    bool bold = false;
    bool generated = false; ///< An entry in a list of contents or an index.
    int list = 0; ///< Its numbering, or 0.
    int level = 0;
};

/// Whether a property such as <w:b/> is there and not switched off.
bool isOn(const XmlNode& property);

class Styles {
public:
    explicit Styles(const XmlNode& styles);

    Style of(const XmlNode& paragraphProperties) const;

private:
    QHash<QString, Style> m_styles;
};

/// What Word puts before a numbered paragraph.
struct Number {
    QString text; ///< Such as "2.1" or "REQ-007". Empty for a bullet.
    int value = 0;
};

/// Counts paragraphs as Word does.
class Numbering {
public:
    explicit Numbering(const XmlNode& numbering);

    Number next(int list, int level);

private:
    static constexpr int levels = 9;
    struct Level {
        QString format;
        QString pattern;
        int start = 1;
        std::optional<int> value;
    };
    struct List {
        QString definition;
        QHash<int, int> restarts; ///< By level, until the list is first used.
    };

    QHash<QString, std::array<Level, levels>> m_definitions; ///< Lists with one definition share their count.
    QHash<int, List> m_lists;
};

} // namespace core::docx
