#pragma once

#include <QHash>
#include <QString>

namespace core {

/// Tells "venti-/lation" from "self-/test" by how the same document spells its words where they are not broken.
class Hyphenation {
public:
    /// Takes note of the words in a line. Those at its ends are left out where they may be halves.
    void learn(QStringView line, bool followsHyphen);

    /// Whether the hyphen at the end of `line` is there only because the word goes on in `next`.
    bool isSoft(QStringView line, QStringView next) const;

private:
    QHash<QString, int> m_words;
};

} // namespace core
