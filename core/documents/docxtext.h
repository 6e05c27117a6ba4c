#pragma once

#include "core/documents/xml.h"

namespace core::docx {

/// A paragraph as it reads with all tracked changes accepted.
struct Text {
    QString text;
    bool anyBold = false;
    bool anyPlain = false; ///< Some of it has no boldness of its own.
    bool generated = false; ///< Part of a list of contents or an index.
    std::vector<const XmlNode*> boxes; ///< The text boxes that are anchored in it.
};

/// Reads paragraphs in their order, since a field may run over many.
class TextReader {
public:
    void read(const XmlNode& paragraph, Text& text);

private:
    void readRun(const XmlNode& run, Text& text);
    void addCharacters(const XmlNode& part, const XmlNode& properties, Text& text) const;

    std::vector<bool> m_fields; ///< For each open field, whether it is a list of contents or an index.
};

} // namespace core::docx
