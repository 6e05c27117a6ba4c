#pragma once

#include "core/review/queue.h"
#include "widgets/pagelayout.h"

#include <QAbstractScrollArea>

namespace widgets {

/// A document set like a page, with its sentences highlighted by state.
class DocumentView : public QAbstractScrollArea {
    Q_OBJECT

public:
    struct Look {
        core::CardState state = core::CardState::None;
        bool found = false; ///< By the search.
        bool filteredOut = false;
        bool isNew = false; ///< A version has added it.
    };

    /// `lookOf` is asked about the sentences in sight from the event loop.
    explicit DocumentView(std::function<Look(int sentence)> lookOf, QWidget* parent = nullptr);

    void setDocument(std::shared_ptr<const core::Document> document);
    /// Outlines the sentences of the current card. If the first is another than before, it is brought into sight.
    void setCurrent(std::vector<int> sentences);

    /// Draws anew those paragraphs in sight whose sentences now look different.
    void refresh();

    /// Where a sentence starts, in the viewport.
    QRect firstBoxOf(int sentence);

signals:
    void sentenceClicked(int sentence, Qt::KeyboardModifiers modifiers);
    void sentenceDoubleClicked(int sentence);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    int markSize() const;
    int gutter() const;
    /// For a new width or font, keeping the place.
    void setAgain();
    /// The top left of a paragraph, in the viewport.
    QPoint originOf(int paragraph) const;
    void updateChanged();
    core::Span paragraphsIn(const QRect& area) const;
    /// It changes with all that refresh() has to follow.
    size_t signatureOf(int paragraph) const;
    /// Scrolls so that the paragraph's top is at `y` in the viewport, with all that is then in sight laid out.
    void place(int paragraph, int y);
    void reveal(int sentence);
    int sentenceAt(const QPoint& point);
    void drawFurniture(QPainter& painter, int index);
    void drawSentences(QPainter& painter, int index);

    std::function<Look(int)> m_lookOf;
    PageLayout m_page;
    std::vector<int> m_current;
    // What is drawn, or has been asked to be.
    int m_drawnScroll = 0;
    QHash<int, size_t> m_signatures; ///< By paragraph.
    bool m_refreshIsDue = false;
    bool m_placing = false;
};

} // namespace widgets
