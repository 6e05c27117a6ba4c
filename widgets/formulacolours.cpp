// How a FormulaEditor colours and underlines its text.

#include "core/logic/parser.h"
#include "core/logic/tokens.h"
#include "widgets/formulaeditor.h"
#include "widgets/theme.h"

#include <QAbstractItemView>
#include <QCompleter>

namespace widgets {
namespace {

using core::logic::TokenKind;

int styleOf(TokenKind kind)
{
    return int(kind) + 1;
}

/// Scintilla pairs only brackets of one style, so those of a bound such as [0,2) have their own.
constexpr int halfOpenStyle = int(TokenKind::Invalid) + 2;

void setOffHalfOpenBounds(const QByteArray& text, QByteArray& styles)
{
    std::vector<qsizetype> open;
    for (qsizetype at = 0; at < styles.size(); ++at) {
        const char letter = styles[at] == styleOf(TokenKind::Bracket) ? text[at] : ' ';
        if (letter == '(' || letter == '[') {
            open.push_back(at);
        } else if ((letter == ')' || letter == ']') && !open.empty()) {
            if ((letter == ')') != (text[open.back()] == '(')) {
                styles[at] = styles[open.back()] = halfOpenStyle;
            }
            open.pop_back();
        }
    }
}

} // namespace

QColor inkOf(TokenKind kind, const Theme& theme)
{
    switch (kind) {
    case TokenKind::Temporal: return theme.accent.ink;
    case TokenKind::Connective:
    case TokenKind::Comparison: return theme.violet.ink;
    case TokenKind::Name: return theme.text;
    case TokenKind::Number: return theme.teal.ink;
    case TokenKind::Bracket: return theme.muted;
    case TokenKind::Invalid: return theme.bad.ink;
    }
    Q_UNREACHABLE();
}

void FormulaEditor::applyTheme()
{
    const Theme& theme = Theme::of(this);
    const QFont mono = scaled(formulaFont(), 1.1);
    m_completer->popup()->setFont(formulaFont());
    SendScintilla(SCI_STYLESETFONT, STYLE_DEFAULT, mono.family().toUtf8().constData());
    SendScintilla(SCI_STYLESETSIZEFRACTIONAL, STYLE_DEFAULT, long(mono.pointSizeF() * int(SC_FONT_SIZE_MULTIPLIER)));
    SendScintilla(SCI_STYLESETBACK, STYLE_DEFAULT, theme.paper);
    SendScintilla(SCI_STYLESETFORE, STYLE_DEFAULT, theme.text);
    SendScintilla(SCI_STYLECLEARALL);
    for (int kind = 0; kind <= int(TokenKind::Invalid); ++kind) {
        SendScintilla(SCI_STYLESETFORE, styleOf(TokenKind(kind)), inkOf(TokenKind(kind), theme));
    }
    SendScintilla(SCI_STYLESETFORE, halfOpenStyle, inkOf(TokenKind::Bracket, theme));
    SendScintilla(SCI_STYLESETBOLD, styleOf(TokenKind::Temporal), 1);
    setCaretForegroundColor(theme.text);
    setSelectionBackgroundColor(theme.accent.ink);
    setSelectionForegroundColor(theme.paper);
    setMatchedBraceBackgroundColor(theme.accent.wash);
    setMatchedBraceForegroundColor(theme.accent.ink);
    // A bracket with no match may belong to a half-open bound. One that is wrong is underlined.
    setUnmatchedBraceBackgroundColor(theme.paper);
    setUnmatchedBraceForegroundColor(inkOf(TokenKind::Bracket, theme));
    setIndicatorForegroundColor(theme.bad.ink, errorIndicator);
    setIndicatorForegroundColor(theme.warning.ink, remarkIndicator);
    colour();
}

void FormulaEditor::colour()
{
    QByteArray styles(length(), 0);
    for (const int indicator : {errorIndicator, remarkIndicator}) {
        SendScintilla(SCI_SETINDICATORCURRENT, indicator);
        SendScintilla(SCI_INDICATORCLEARRANGE, 0UL, long(length()));
    }
    m_firstError.reset();
    for (const Line& line : formulaLinesInPlace()) {
        for (const core::logic::Token& token : core::logic::colourTokens(line.text)) {
            std::fill(styles.begin() + line.byteAt(token.span.begin), styles.begin() + line.byteAt(token.span.end),
                      char(styleOf(token.kind)));
        }
        if (const auto parsed = core::logic::parse(line.text); !parsed) {
            underline(errorIndicator, line, parsed.error().span);
            m_firstError = m_firstError.value_or(line.byteAt(parsed.error().span.end));
        }
    }
    setOffHalfOpenBounds(text().toUtf8(), styles);
    SendScintilla(SCI_STARTSTYLING, 0UL);
    SendScintilla(SCI_SETSTYLINGEX, styles.size(), styles.constData());
    fitHeight();
}

void FormulaEditor::underline(int indicator, const Line& line, core::Span span)
{
    SendScintilla(SCI_SETINDICATORCURRENT, indicator);
    SendScintilla(SCI_INDICATORFILLRANGE, line.byteAt(span.begin), line.byteAt(span.end) - line.byteAt(span.begin));
}

} // namespace widgets
