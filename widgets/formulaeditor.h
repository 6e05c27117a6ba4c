#pragma once

#include "core/base/span.h"
#include "core/base/specification.h"
#include "core/logic/tokens.h"

#include <Qsci/qsciscintilla.h>

class QCompleter;
class QStringListModel;

namespace widgets {

struct Theme;

QColor inkOf(core::logic::TokenKind kind, const Theme& theme);

/// Edits formulas, one a line. It colours them, turns ASCII operators into symbols and underlines syntax errors.
class FormulaEditor : public QsciScintilla {
    Q_OBJECT

public:
    explicit FormulaEditor(QWidget* parent = nullptr);

    /// Without blank lines.
    QStringList formulas() const;
    /// Leaves the text and cursor alone if it already holds these. Otherwise the editor's own undo history ends.
    void setFormulas(const QStringList& formulas);

    /// The names to complete, with the meanings that hovering shows.
    void setNames(std::vector<core::Atom> names);

    struct Remark {
        int formula = 0;
        core::Span span;
    };
    /// Underlines the places of findings until the text changes.
    void setRemarks(const std::vector<Remark>& remarks);

    /// Takes the focus, with the cursor at the first syntax error or else at the end.
    void beginEditing();
    /// Turns all ASCII operators into symbols, if the user has typed.
    void tidy();

signals:
    /// By the user.
    void edited();
    void submitted();
    void escaped();
    /// Undo was pressed with no typing left to take back.
    void undoExhausted();
    void focusChanged(bool focused);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    static constexpr int errorIndicator = 8;
    static constexpr int remarkIndicator = 9;

    struct Line {
        QString text;
        long start = 0; ///< In bytes.

        long byteAt(int offset) const;
    };
    std::vector<Line> formulaLinesInPlace() const;
    long position() const;
    QString lineBeforeCursor() const;

    void applyTheme();
    void colour();
    void underline(int indicator, const Line& line, core::Span span);
    void fitHeight();
    void replaceBeforeCursor(const QString& old, const QString& replacement);
    QString wordBeforeCursor() const;
    void offerNames();
    bool isCompleting() const;
    void complete(const QString& name);

    QStringListModel* m_completions;
    QCompleter* m_completer;
    std::vector<core::Atom> m_names;
    std::optional<long> m_firstError;
    bool m_loading = false;
    bool m_typed = false;
};

} // namespace widgets
