#include "widgets/formulaeditor.h"

#include "core/base/text.h"
#include "core/logic/edit.h"
#include "core/logic/parser.h"
#include "core/logic/tokens.h"
#include "core/review/atoms.h"
#include "widgets/controls.h"
#include "widgets/keyhints.h"
#include "widgets/theme.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QStringListModel>
#include <QToolTip>

namespace widgets {
namespace {

constexpr int maxLinesShown = 8;
constexpr int lettersBeforeCompletion = 2;

/// Scintilla would type the full stop of a Ctrl+. that no command took. With Alt it may be AltGr, which does type.
bool isUnclaimedChord(const QKeyEvent& key)
{
    return key.modifiers().testFlag(Qt::ControlModifier) && !key.modifiers().testFlag(Qt::AltModifier)
        && !key.text().isEmpty() && key.text().front().isPunct();
}

} // namespace

FormulaEditor::FormulaEditor(QWidget* parent)
    : QsciScintilla(parent)
    , m_completions(new QStringListModel(this))
    , m_completer(new QCompleter(m_completions, this))
{
    // QScintilla's own list crashes if the cursor is not on a screen.
    m_completer->setWidget(this);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &FormulaEditor::complete);

    setAccessibleName(tr("Formulas, one a line"));
    setUtf8(true);
    setEolMode(EolUnix);
    setFrameShape(NoFrame);
    setMarginWidth(1, 0);
    setWrapMode(WrapWord);
    setWrapIndentMode(WrapIndentFixed);
    setBraceMatching(SloppyBraceMatch);
    setExtraAscent(3);
    setExtraDescent(3);
    setCaretWidth(2);
    SendScintilla(SCI_SETWRAPSTARTINDENT, 2);
    SendScintilla(SCI_SETHSCROLLBAR, 0UL);
    SendScintilla(SCI_SETMARGINLEFT, 0UL, 6L);
    SendScintilla(SCI_SETMARGINRIGHT, 0UL, 6L);
    SendScintilla(SCI_SETPASTECONVERTENDINGS, 1);
    indicatorDefine(SquigglePixmapIndicator, errorIndicator);
    indicatorDefine(DotsIndicator, remarkIndicator);
    applyTheme();

    // The text may not be styled from within its own change, so that waits for the key or paste to end.
    connect(this, &QsciScintilla::textChanged, this, [this] {
        if (!m_loading) {
            m_typed = true;
            QMetaObject::invokeMethod(this, &FormulaEditor::colour, Qt::QueuedConnection);
            emit edited();
        }
    });
}

QStringList FormulaEditor::formulas() const
{
    return core::formulaLines(text());
}

void FormulaEditor::setFormulas(const QStringList& formulas)
{
    if (formulas == this->formulas()) {
        return;
    }
    const QScopedValueRollback loading(m_loading, true);
    m_completer->popup()->hide();
    setText(formulas.join(u'\n'));
    m_typed = false;
    SendScintilla(SCI_GOTOPOS, length());
    colour();
}

void FormulaEditor::setNames(std::vector<core::Atom> names)
{
    m_names = std::move(names);
}

void FormulaEditor::setRemarks(const std::vector<Remark>& remarks)
{
    const std::vector<Line> placed = formulaLinesInPlace();
    for (const Remark& remark : remarks) {
        if (size_t(remark.formula) < placed.size()) {
            underline(remarkIndicator, placed[size_t(remark.formula)], remark.span);
        }
    }
}

void FormulaEditor::beginEditing()
{
    setFocus();
    SendScintilla(SCI_GOTOPOS, m_firstError.value_or(length()));
}

void FormulaEditor::tidy()
{
    QStringList tidied = formulas();
    std::ranges::transform(tidied, tidied.begin(), core::logic::withSymbols);
    if (std::exchange(m_typed, false) && tidied != formulas()) {
        setFormulas(tidied);
        emit edited();
    }
}

long FormulaEditor::Line::byteAt(int offset) const
{
    return start + QStringView(text).left(offset).toUtf8().size();
}

std::vector<FormulaEditor::Line> FormulaEditor::formulaLinesInPlace() const
{
    std::vector<Line> placed;
    long start = 0;
    for (const QString& raw : text().split(u'\n')) {
        const Line whole{raw, start};
        if (const QString formula = raw.trimmed(); !formula.isEmpty()) {
            placed.push_back({formula, whole.byteAt(int(raw.indexOf(formula)))});
        }
        start = whole.byteAt(int(raw.size())) + 1;
    }
    return placed;
}

long FormulaEditor::position() const
{
    return SendScintilla(SCI_GETCURRENTPOS);
}

QString FormulaEditor::lineBeforeCursor() const
{
    return QString::fromUtf8(text().toUtf8().left(position())).section(u'\n', -1);
}

void FormulaEditor::fitHeight()
{
    // Measuring makes Scintilla load changed fonts. Counting lines does not, and would keep the wrong widths.
    SendScintilla(SCI_TEXTWIDTH, STYLE_DEFAULT, " ");
    long shown = 0;
    for (int line = 0; line < lines() && shown <= maxLinesShown; ++line) {
        shown += SendScintilla(SCI_WRAPCOUNT, line);
    }
    SendScintilla(SCI_SETVSCROLLBAR, shown > maxLinesShown);
    setFixedHeight(int(std::min<long>(shown, maxLinesShown)) * textHeight(0) + 2 * frameWidth());
    if (shown <= maxLinesShown) {
        SendScintilla(SCI_SETFIRSTVISIBLELINE, 0UL);
    }
}

void FormulaEditor::replaceBeforeCursor(const QString& old, const QString& replacement)
{
    if (old != replacement) {
        SendScintilla(SCI_SETSEL, position() - old.toUtf8().size(), position());
        replaceSelectedText(replacement);
    }
}

QString FormulaEditor::wordBeforeCursor() const
{
    static const QRegularExpression lastWord(uR"([\p{L}_][\w.]*\z)"_s, QRegularExpression::UseUnicodePropertiesOption);
    return lastWord.match(lineBeforeCursor().right(100)).captured();
}

void FormulaEditor::offerNames()
{
    const QString word = wordBeforeCursor();
    QStringList fitting;
    for (const core::Atom& name : m_names) {
        if (word.size() >= lettersBeforeCompletion && name.name.startsWith(word, Qt::CaseInsensitive)) {
            fitting << core::logic::spelledName(name.name);
        }
    }
    fitting.removeDuplicates();
    fitting.sort();
    m_completions->setStringList(fitting == QStringList(word) ? QStringList() : fitting);
    const long start = position() - word.toUtf8().size();
    QAbstractItemView* popup = m_completer->popup();
    m_completer->complete(QRect(int(SendScintilla(SCI_POINTXFROMPOSITION, 0UL, start)),
                                int(SendScintilla(SCI_POINTYFROMPOSITION, 0UL, start)),
                                popup->sizeHintForColumn(0) + 20, textHeight(0)));
}

bool FormulaEditor::isCompleting() const
{
    return m_completer->popup()->isVisible();
}

void FormulaEditor::complete(const QString& name)
{
    m_completer->popup()->hide();
    replaceBeforeCursor(wordBeforeCursor(), name);
}

bool FormulaEditor::event(QEvent* event)
{
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (key && event->type() == QEvent::ShortcutOverride) {
        // Typing is ours. Of the control keys only the usual ones for text are, so the window's still work.
        const bool chord = isCommandWhileTyping(key->keyCombination());
        const bool ours = !chord || key->key() == Qt::Key_A || key->key() == Qt::Key_C || key->key() == Qt::Key_V
            || key->key() == Qt::Key_X || key->matches(QKeySequence::Undo)
            || (key->matches(QKeySequence::Redo) && isRedoAvailable());
        event->setAccepted(ours);
        return ours;
    }
    if (key && event->type() == QEvent::KeyPress && !isCompleting()
        && (key->key() == Qt::Key_Tab || key->key() == Qt::Key_Backtab)) {
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): QScintilla's own keeps the focus and types a tab.
        return QWidget::focusNextPrevChild(key->key() == Qt::Key_Tab);
    }
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        emit focusChanged(event->type() == QEvent::FocusIn);
    }
    return QsciScintilla::event(event);
}

void FormulaEditor::changeEvent(QEvent* event)
{
    // QScintilla's own handler would put the widget's font and colours into the styles.
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        applyTheme();
    }
    QAbstractScrollArea::changeEvent(event); // NOLINT(bugprone-parent-virtual-call)
}

bool FormulaEditor::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QsciScintilla::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const long at = SendScintilla(SCI_CHARPOSITIONFROMPOINTCLOSE, help->x(), help->y());
    QString tip;
    for (const Line& line : formulaLinesInPlace()) {
        for (const auto& [span, kind] : core::logic::colourTokens(line.text)) {
            if (kind == core::logic::TokenKind::Name && line.byteAt(span.begin) <= at && at < line.byteAt(span.end)) {
                const core::Atom* atom = core::findAtom(m_names, span.in(line.text).toString().remove(u'"'));
                tip = atom ? atom->meaning : QString();
            }
        }
    }
    QToolTip::showText(help->globalPos(), plainToolTip(tip), this);
    return true;
}

void FormulaEditor::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    const QModelIndex chosen = m_completer->popup()->currentIndex();
    const bool completing = isCompleting();
    // Enter takes a completion only after one was chosen, since a whole name can be the start of another.
    if (completing && (key == Qt::Key_Tab || (enter && chosen.isValid()))) {
        complete(chosen.isValid() ? chosen.data().toString() : m_completions->stringList().front());
    } else if (enter || key == Qt::Key_Escape) {
        m_completer->popup()->hide();
        if (enter && event->modifiers().testFlag(Qt::ShiftModifier)) {
            SendScintilla(SCI_NEWLINE);
        } else if (enter) {
            emit submitted();
        } else if (!completing) {
            emit escaped();
        }
    } else if (event->matches(QKeySequence::Undo) && !isUndoAvailable()) {
        emit undoExhausted();
    } else if (event->matches(QKeySequence::Redo)) {
        redo();
    } else if (isUnclaimedChord(*event)) {
        event->ignore();
    } else {
        QsciScintilla::keyPressEvent(event);
        if (key == Qt::Key_Space) {
            replaceBeforeCursor(lineBeforeCursor(), core::logic::withSymbols(lineBeforeCursor()));
        }
        if (!event->text().isEmpty() && (event->text().front().isPrint() || (completing && key == Qt::Key_Backspace))) {
            offerNames();
        } else if (key != Qt::Key_Shift) {
            m_completer->popup()->hide();
        }
    }
}

void FormulaEditor::resizeEvent(QResizeEvent* event)
{
    QsciScintilla::resizeEvent(event);
    // Scintilla learns its new width when it next paints, which is too late to ask how many lines it needs.
    if (event->size().width() != event->oldSize().width()) {
        QMetaObject::invokeMethod(
            this,
            [this] {
                viewport()->repaint();
                fitHeight();
            },
            Qt::QueuedConnection);
    }
}

} // namespace widgets
