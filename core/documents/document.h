#pragma once

#include "core/base/span.h"

#include <QString>

#include <algorithm>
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
    Span label; ///< The id of the requirement that it is part of, such as "FUN.5.1". It may lie in an earlier block.
    QString place; ///< Its cell, such as "B7" or "Brakes!B7", or the identifier of its ReqIF object.

    bool operator==(const Block&) const = default;
};

struct Section {
    int id = 0; ///< `section-id` in prompts and replies.
    QString title;

    bool operator==(const Section&) const = default;
};

/// Lies within one block, unless a person joined it across two. Headings and table headers hold no sentences.
struct Sentence {
    Span span;
    int section = 0; ///< An index into Document::sections.
    int id = 0; ///< `sentence-id` in prompts and replies, unique within its section.
    int line = 0; ///< Where it starts in the source file, from 1, in the unit of Document::sourceKind.
    bool byHand = false; ///< A person split or joined it.

    bool operator==(const Sentence&) const = default;
};

/// What Sentence::line counts.
enum class SourceKind {
    Lines,
    Pages,
    Paragraphs,
    Cells, ///< Rows. Block::place names the cell.
    Objects, ///< Lines of XML. Block::place names the object.
};

/// From this offset on, the text comes from that line of the source.
struct LineStart {
    int offset = 0;
    int line = 0;

    bool operator==(const LineStart&) const = default;
};

/// One version of a document: its text without markup, and how that is split. All lists are in reading order.
struct Document {
    QString title;
    QString text; ///< The blocks, with "\n" between them.
    std::vector<Block> blocks;
    std::vector<Section> sections;
    std::vector<Sentence> sentences;
    /// What a person took out of `sentences`. It stays in the text, and may leave a section with no sentences.
    std::vector<Sentence> excluded;
    std::vector<LineStart> lineStarts; ///< Those inside sentences.
    SourceKind sourceKind = SourceKind::Lines;
    QString column; ///< The column of a table, or the attribute of ReqIF objects, that the text was taken from.
    QString original; ///< The hash, in hex, under which a project holds the file itself. May be empty.

    QStringView sentenceText(int index) const { return sentences[size_t(index)].span.in(text); }
    int sentenceCount() const { return int(sentences.size()); }

    /// The block in which a sentence starts.
    const Block& blockOf(const Sentence& sentence) const
    {
        return *std::ranges::upper_bound(blocks, sentence.span.begin, {}, [](const Block& b) { return b.span.end; });
    }
    /// Such as "FUN.5.1", or empty.
    QStringView requirementId(int index) const { return blockOf(sentences[size_t(index)]).label.in(text); }
    /// Whether any part of `span` is excluded.
    bool isExcluded(Span span) const
    {
        const auto found = std::ranges::upper_bound(excluded, span.begin, {}, [](const auto& s) { return s.span.end; });
        return found != excluded.end() && found->span.begin < span.end;
    }

    bool operator==(const Document&) const = default;
};

} // namespace core
