#include "widgets/pages/textfield.h"

#include "core/base/text.h"
#include "core/logic/tokens.h"
#include "widgets/formulaeditor.h"
#include "widgets/pages/parts.h"
#include "widgets/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>
#include <QSyntaxHighlighter>

namespace widgets {
namespace {

class FormulaColours : public QSyntaxHighlighter {
public:
    explicit FormulaColours(QPlainTextEdit* field)
        : QSyntaxHighlighter(field->document())
        , m_field(field)
    {
    }

protected:
    void highlightBlock(const QString& line) override
    {
        constexpr qsizetype longestColoured = 5000; // A generated formula would take longer than a key press may.
        const Theme& theme = Theme::of(m_field);
        if (QStringView(line).trimmed().startsWith(u'#')) {
            setFormat(0, int(line.size()), theme.muted);
        } else if (line.size() <= longestColoured) {
            for (const auto& [span, kind] : core::logic::colourTokens(line)) {
                QTextCharFormat format;
                format.setForeground(inkOf(kind, theme));
                format.setFontWeight(kind == core::logic::TokenKind::Temporal ? QFont::Bold : QFont::Normal);
                setFormat(span.begin, span.end - span.begin, format);
            }
        }
    }

private:
    const QWidget* m_field;
};

} // namespace

TextField::TextField(const QString& placeholder)
{
    setFont(formulaFont());
    setPlaceholderText(placeholder);
    setTabChangesFocus(true);
}

QSize TextField::minimumSizeHint() const
{
    return {ems(this, 8), ems(this, 3)};
}

void TextField::colourAsFormulas()
{
    m_colours = new FormulaColours(this);
}

void TextField::growUpTo(int lines)
{
    const auto fit = [this, lines] {
        const int needed = std::max(1, int(document()->size().height())); // This layout counts wrapped lines.
        setVerticalScrollBarPolicy(needed > lines ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
        setFixedHeight(std::min(needed, lines) * (fontMetrics().lineSpacing() + 1)
                       + 2 * (frameWidth() + int(document()->documentMargin())) + 2);
    };
    m_submits = true;
    followFont(this, fit);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this, fit,
            Qt::QueuedConnection);
}

void TextField::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (m_colours && event->type() == QEvent::PaletteChange) {
        const QSignalBlocker unchanged(this);
        m_colours->rehighlight();
    }
}

void TextField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QPlainTextEdit::keyPressEvent(event);
    } else if (m_submits && !event->modifiers().testFlag(Qt::ShiftModifier)) {
        emit submitted();
    } else if (!isReadOnly()) {
        insertPlainText(u"\n"_s); // Shift would otherwise give a separator that starts no line of its own.
        ensureCursorVisible();
    }
}

} // namespace widgets
