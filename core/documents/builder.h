#pragma once

#include "core/documents/document.h"
#include "core/documents/splitter.h"

namespace core {

/// Turns the text and structure that a reader meets, in reading order, into a Document.
/// A block begins with its first visible character, so one that stays empty leaves no trace.
class DocumentBuilder {
public:
    enum class Text { Prose, Code };

    /// Adds to the current block, or starts a paragraph. White space collapses. `text` starts on source line `line`.
    void append(QStringView text, int line, Text kind = Text::Prose);

    /// Ends the current block. Inside a table row it leaves a space, and ends a sentence of some length.
    void endBlock();

    void startHeading(int rank);

    void enterList();
    void leaveList();
    /// The next block is an item of the current list. `number` is 0 for a bullet.
    void startItem(int number);

    /// `kind` is TableHeader or TableRow.
    void startRow(BlockKind kind);
    void startCell();
    void endRow();
    bool inRow() const { return m_next.kind == BlockKind::TableHeader || m_next.kind == BlockKind::TableRow; }

    /// The kind of note that blocks from now on stand in, or nothing.
    void setNote(const QString& note) { m_note = note; }
    QString note() const { return m_note; }

    /// The id of the requirement that blocks from now on belong to, or nothing. It is written before the first of them.
    void setRequirement(const QString& id);
    /// The cell or object that blocks from now on come from.
    void setPlace(const QString& place) { m_place = place; }

    bool hasSentences() const { return !m_document.sentences.empty(); }

    /// The title is the heading that the document starts with, if any.
    Document finish(SourceKind source = SourceKind::Lines);

private:
    enum class Gap { None, Space, LineBreak, Paragraph };

    void put(QChar character, int line);
    void openBlock();
    void flush();
    bool skipsAsContents();
    std::vector<Span> passages() const;
    void addSentences(int blockBegin);

    Document m_document;
    SentenceSplitter m_splitter;
    QString m_note;
    QString m_place;
    QString m_unwrittenId;
    Span m_label;
    QString m_contentsTitle; ///< While its entries last.
    bool m_followsContentsTitle = false;
    int m_listDepth = 0;
    QString m_sectionTitle;
    int m_sectionSentences = 0;

    // The block being collected.
    Block m_next;
    QString m_text;
    std::vector<LineStart> m_lines; ///< Offsets are in m_text.
    std::vector<Span> m_code;
    Gap m_gap = Gap::None;
    std::vector<int> m_cells; ///< Where each begins.
    std::vector<int> m_paragraphs; ///< Where a new one begins inside a cell.
};

/// "Warning" for "WARNING", and likewise for the other words that name a kind of note. Otherwise empty.
QString noteKind(QStringView word);

} // namespace core
