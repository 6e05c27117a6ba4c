#pragma once

#include "core/documents/document.h"

#include <QTextLayout>

#include <memory>
#include <unordered_map>

namespace widgets {

/// Sets a document in one column. Only paragraphs that are asked for are laid out, and the heights of the rest are
/// estimates, so a long document opens, scrolls and resizes as fast as a short one.
class PageLayout {
public:
    /// A block, or a part of a very long one.
    struct Paragraph {
        const core::Block* block = nullptr;
        core::Span span;
        int firstSentence = 0;
        int endSentence = 0;
        bool opensNote = false;
        bool closesNote = false;
        int spaceAbove = 0; ///< With the note's label, if it opens one.
        int indent = 0;
        int textHeight = 0;
    };

    void setDocument(std::shared_ptr<const core::Document> document);
    void setMeasure(int width, const QFont& font);
    /// For requirements' ids and excluded sentences.
    void setMuted(const QColor& colour);

    const core::Document* document() const { return m_document.get(); }
    int width() const { return m_width; }
    int lineHeight() const { return m_lineHeight; }
    int count() const { return int(m_paragraphs.size()); }
    const Paragraph& at(int index) const { return m_paragraphs[size_t(index)]; }

    /// Makes the paragraph's height exact, which moves the tops of those after it. Valid until the next call.
    const QTextLayout& text(int index);
    /// For count(), the height of the whole.
    int top(int index) const;
    int paragraphAt(int y) const;
    int paragraphOf(int sentence) const;

    /// One box for each line that the sentence is on, from the top left of its paragraph.
    QList<QRectF> boxesOf(int sentence);

private:
    void estimate();
    QFont fontOf(const core::Block& block) const;
    QList<QTextLayout::FormatRange> formatsOf(const Paragraph& paragraph) const;
    void addHeight(int index, int pixels);

    std::shared_ptr<const core::Document> m_document;
    std::vector<Paragraph> m_paragraphs;
    std::vector<int> m_sums; ///< A Fenwick tree of the heights.
    std::unordered_map<int, std::unique_ptr<QTextLayout>> m_texts;
    QFont m_font;
    QColor m_muted;
    int m_width = 0;
    int m_lineHeight = 0;
};

} // namespace widgets
