#pragma once

#include "core/documents/excerpt.h"

#include <QScrollArea>

namespace app {

/// A page of a PDF, with a sentence marked on it.
class SourcePage : public QScrollArea {
    Q_OBJECT

public:
    explicit SourcePage(QWidget* parent = nullptr);

    /// The width in pixels at which a page fills the view.
    int pageWidth() const;
    /// Scrolls to the marks, or else to the top.
    void setPage(const core::PageExcerpt& excerpt);

signals:
    void resized();

protected:
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace app
