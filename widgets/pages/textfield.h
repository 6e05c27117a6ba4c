#pragma once

#include <QPlainTextEdit>

class QSyntaxHighlighter;

namespace widgets {

/// Lines of formal text, in the formulas' font. Unlike FormulaEditor it takes whole files and any syntax, and leaves
/// the text as it is typed.
class TextField : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit TextField(const QString& placeholder = {});

    /// Each line is a formula, or a comment after "#".
    void colourAsFormulas();
    /// Makes it as high as its text, up to so many lines. Enter then submits, and Shift+Enter adds a line.
    void growUpTo(int lines);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

signals:
    void submitted();

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QSyntaxHighlighter* m_colours = nullptr;
    bool m_submits = false;
};

} // namespace widgets
