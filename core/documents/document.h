#pragma once

#include "core/base/span.h"

#include <QString>

#include <vector>

namespace core {

enum class BlockKind { Paragraph, Heading, ListItem, TableHeader, TableRow };

/// What stands between the cells of a table row in a document's text.
constexpr QStringView cellSeparator = u" | ";

/// One line of a document's text, which is set on its own.
struct Block {
    Span span;
    BlockKind kind = BlockKind::Paragraph;
    int level = 0; ///< A heading's rank from 1. Otherwise how many lists it is inside.
    int number = 0; ///< A list item's number, or 0 for a bullet.
    QString note; ///< The kind of note that it stands in, such as "Warning". Empty outside notes.

    bool operator==(const Block&) const = default;
};

struct Section {
    int id = 0; ///< `section-id` in prompts and replies.
    QString title;

    bool operator==(const Section&) const = default;
};

/// Lies within one block. Headings and table headers hold no sentences.
struct Sentence {
    Span span;
    int section = 0; ///< An index into Document::sections.
    int id = 0; ///< `sentence-id` in prompts and replies, unique within its section.
    int line = 0; ///< Where it starts in the source file, from 1.

    bool operator==(const Sentence&) const = default;
};

/// One version of a document: its text without markup, and how that is split. All lists are in reading order.
struct Document {
    QString title;
    QString text; ///< The blocks, with "\n" between them.
    std::vector<Block> blocks;
    std::vector<Section> sections;
    std::vector<Sentence> sentences;

    QStringView sentenceText(int index) const { return sentences[size_t(index)].span.in(text); }
    int sentenceCount() const { return int(sentences.size()); }

    bool operator==(const Document&) const = default;
};

} // namespace core
