#pragma once

#include "core/base/result.h"

#include <QByteArrayView>

#include <functional>
#include <string>
#include <vector>

namespace core {

/// An element, or with no name a text. Names have no prefix, and all is UTF-8.
struct XmlNode {
    std::string name;
    std::string text;
    std::vector<std::pair<std::string, std::string>> attributes;
    std::vector<XmlNode> children;
    int line = 0;

    /// The first child of that name, or an empty node.
    const XmlNode& operator[](std::string_view child) const;
    explicit operator bool() const { return !name.empty(); }
    QString attribute(std::string_view key) const;
    /// All the text inside it.
    QString content() const;
};

/// Sees each element when it is complete. One that it takes is left out of the tree, which so stays small.
using XmlTaker = std::function<bool(const XmlNode& element, const XmlNode& parent)>;

/// Gives the root element. Entities cannot be declared, so nothing is expanded or fetched.
Result<XmlNode> parseXml(QByteArrayView bytes, const XmlTaker& take = {});

} // namespace core
