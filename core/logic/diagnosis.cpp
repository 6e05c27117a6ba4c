#include "core/logic/diagnosis.h"

#include "core/base/text.h"
#include "core/logic/edit.h"
#include "core/logic/operators.h"
#include "core/logic/signs.h"

#include <QRegularExpression>

namespace core::logic {
namespace {

using Type = Lexeme::Type;
using Reason = Stop::Reason;

QChar closerOf(QChar opener)
{
    return QStringView(u")]}|")[QStringView(u"([{|").indexOf(opener)];
}

/// One name out of any words.
QString joinedName(QStringView words)
{
    static const QRegularExpression gaps(uR"([^\w.]+)"_s, QRegularExpression::UseUnicodePropertiesOption);
    return spelledName(words.toString().replace(gaps, u" "_s).trimmed().replace(u' ', u'_'));
}

class Doctor {
public:
    Doctor(const QString& text, const Lexemes& lexemes, const Stop& stop)
        : m_text(text)
        , m_lexemes(lexemes)
        , m_stop(stop)
        , m_found(lexemes[stop.next])
        , m_previous(lexemes[stop.next > 0 ? stop.next - 1 : 0])
    {
    }

    Diagnosis run() &&
    {
        const Span subject = m_stop.subject;
        switch (m_stop.reason) {
        case Reason::OperandExpected: operandExpected(); break;
        case Reason::OperatorExpected: operatorExpected(); break;
        case Reason::FormulaExpected: formulaExpected(); break;
        case Reason::TermExpected: termExpected(); break;
        case Reason::SetExpected: setExpected(); break;
        case Reason::WindowOnStep: windowOnStep(); break;
        case Reason::ArgumentCount: say(subject, tr("abs takes one value; min and max take two or more.")); break;
        case Reason::NegativeBound:
            say(subject, tr("A bound cannot be below zero. O and H look into the past."));
            break;
        case Reason::ReversedBound: say(subject, tr("This bound ends before it starts.")); break;
        case Reason::TooDeep:
            say(m_previous.span, tr("A formula may be nested %1 levels deep at most.").arg(maxFormulaDepth));
            break;
        }
        return std::move(m_diagnosis);
    }

private:
    QString at(Span span) const { return span.in(m_text).toString(); }
    void say(Span span, const QString& message) { m_diagnosis.error = {span, message}; }

    void offer(const QString& title, Span span, const QString& replacement)
    {
        m_diagnosis.candidates.push_back({title, replaced(m_text, span, replacement)});
    }
    void offerSpelling(Span span, const QString& spelling) { offer(tr("Write %1").arg(spelling), span, spelling); }
    void offerRemoval(Span span) { offer(tr("Remove the “%1”").arg(at(span)), span, {}); }

    void operandExpected()
    {
        if (m_found.type == Type::Invalid) {
            strangeSign();
        } else if (m_lexemes.size() == 1) {
            say({0, int(m_text.size())}, tr("The formula is empty."));
        } else if (m_found.type == Type::Infinity) {
            say(m_found.span, tr("∞ can only be the upper end of a bound or range."));
        } else if (m_found.type == Type::Open) {
            say(m_found.span,
                tr("Use round brackets to group. A bound in [ ] goes directly after a temporal operator."));
        } else if (m_stop.next == 0 || (m_previous.type == Type::Open && m_found.type == Type::Infix)) {
            say(m_found.span, tr("Something is missing before “%1”.").arg(at(m_found.span)));
        } else if (m_previous.isInfix(Op::Equal) && m_found.isInfix(Op::Less)) {
            const Span both{m_previous.span.begin, m_found.span.end};
            say(both, tr("“At most” is written <= or ≤."));
            offerSpelling(both, u"≤"_s);
        } else {
            say(m_previous.span, tr("Something is missing after “%1”.").arg(at(m_previous.span)));
            if (m_found.type == Type::Infix && m_previous.isInfix(m_found.op)) {
                offerRemoval(m_previous.span);
            }
        }
    }

    void operatorExpected()
    {
        const bool afterName = m_previous.type == Type::Name;
        if (m_found.type == Type::Invalid) {
            strangeSign();
        } else if (m_found.type == Type::End) {
            unclosedBracket();
        } else if (m_found.type == Type::Close) {
            strayBracket();
        } else if (m_found.type == Type::Separator) {
            say(m_found.span, tr("“%1” cannot stand here. Join conditions with ∧ or ∨.").arg(at(m_found.span)));
            if (m_found.mark == u',') {
                offer(tr("Join them with ∧"), m_found.span, u" ∧"_s);
            }
        } else if (m_found.type == Type::Infix && m_stop.subject.length() > 0) {
            say(m_stop.subject, tr("This “%1” is not closed before “%2”.").arg(at(m_stop.subject), at(m_found.span)));
            m_diagnosis.error.unbalanced = true;
            closeAfterPrevious(QString(closerOf(m_text[m_stop.subject.begin])));
        } else if (afterName && m_found.type == Type::Open) {
            bracketAfterName();
        } else if (afterName && (m_found.type == Type::Name || m_found.type == Type::Number)) {
            nameWithSpaces();
        } else if (at(m_found.span) == "<>"_L1) {
            say(m_found.span, tr("<> means “eventually”. “Not equal” is written != or ≠."));
            offerSpelling(m_found.span, u"≠"_s);
        } else {
            missingOperator();
        }
    }

    void missingOperator()
    {
        say(m_found.span, tr("An operator such as ∧ or → is missing before “%1”.").arg(at(m_found.span)));
        if (m_previous.type == Type::Name) {
            offerSeparateOperators();
        }
    }

    void closeAfterPrevious(const QString& closers)
    {
        offer(tr("Add the missing “%1”").arg(closers), {m_previous.span.end, m_previous.span.end}, closers);
    }

    void unclosedBracket()
    {
        QString closers;
        for (const Lexeme& lexeme : m_lexemes) {
            if (lexeme.type == Type::Open || lexeme.type == Type::OpenBound) {
                closers.prepend(closerOf(lexeme.mark));
            } else if (lexeme.type == Type::Close) {
                closers.remove(0, 1);
            }
        }
        say(m_stop.subject, tr("This “%1” is never closed.").arg(at(m_stop.subject)));
        m_diagnosis.error.unbalanced = true;
        closeAfterPrevious(closers);
    }

    void strayBracket()
    {
        if (m_stop.subject.length() == 0) {
            say(m_found.span, tr("This “%1” closes nothing.").arg(at(m_found.span)));
        } else {
            const QString closer(closerOf(m_text[m_stop.subject.begin]));
            say(m_found.span, tr("“%1” is due here, to close “%2”.").arg(closer, at(m_stop.subject)));
            offerSpelling(m_found.span, closer);
            closeAfterPrevious(closer);
        }
        m_diagnosis.error.unbalanced = true;
        offerRemoval(m_found.span);
    }

    /// Reads a name such as HO, before an operand, as operators.
    void offerSeparateOperators()
    {
        QStringList letters;
        for (const QChar letter : at(m_previous.span)) {
            if (!isUnaryTemporal(operatorOfLetter(letter).value_or(Op::Name))) {
                return;
            }
            letters.append(letter);
        }
        offerSpelling(m_previous.span, letters.join(u' '));
    }

    void bracketAfterName()
    {
        const QString name = at(m_previous.span);
        const Span both{m_previous.span.begin, m_found.span.end};
        if (isBinaryTemporal(operatorOfWord(name).value_or(Op::Name))) {
            say(m_previous.span, tr("%1 goes between two formulas, as in a %1 b.").arg(name));
            return;
        }
        say(both,
            m_found.mark == u'['
                ? tr("%1 is a name, and only a temporal operator such as F or G takes a bound.").arg(name)
                : tr("%1 is a name, not an operator. Its arguments can only be values, in brackets that "
                     "follow it with no space.")
                      .arg(name));
        offerSeparateOperators();
        if (const QString bare = name.toUpper().remove(u'_'); bare.size() == 1 && operatorOfLetter(bare.front())) {
            offerSpelling(m_previous.span, bare);
        }
        offer(tr("Remove the space"), {m_previous.span.end, m_found.span.begin}, {});
    }

    void nameWithSpaces()
    {
        size_t last = m_stop.next;
        while (m_lexemes[last + 1].type == Type::Name || m_lexemes[last + 1].type == Type::Number) {
            ++last;
        }
        static const QHash<QString, QString> connectives{{u"且"_s, u"∧"_s}, {u"或"_s, u"∨"_s}, {u"非"_s, u"¬"_s}};
        for (size_t index = m_stop.next - 1; index <= last; ++index) {
            if (const Lexeme& word = m_lexemes[index]; connectives.contains(at(word.span))) {
                say(word.span, tr("“%1” is read as a name, not as an operator.").arg(word.text));
                offerSpelling(word.span, connectives[word.text]);
                return;
            }
        }
        const Span words{m_previous.span.begin, m_lexemes[last].span.end};
        say(words, tr("A name cannot hold spaces. Join the words, or put an operator between them."));
        offerSeparateOperators();
        offerSpelling(words, joinedName(words.in(m_text)));
    }

    void strangeSign()
    {
        const QString sign = at(m_found.span);
        say(m_found.span,
            m_found.text.isEmpty() ? tr("“%1” has no meaning in a formula. %2").arg(sign, adviceOn(m_found.mark))
                                   : m_found.text);
        const bool last = m_lexemes[m_stop.next + 1].type == Type::End;
        if (halfWidth(m_found.mark) != m_found.mark) {
            say(m_found.span, tr("“%1” is a full-width character.").arg(sign));
            m_diagnosis.candidates.push_back({tr("Write them all in half width"), inHalfWidth(m_text, m_lexemes)});
        } else if (m_found.mark == u'`' || m_found.mark == u'$') {
            say(m_found.span, tr("“%1” is markup, not part of a formula.").arg(sign));
            m_diagnosis.candidates.push_back({tr("Remove the “%1”").arg(sign), QString(m_text).remove(sign)});
        } else if (m_found.mark.category() == QChar::Other_Format) {
            say(m_found.span, tr("There is an invisible character here."));
            offer(tr("Remove it"), m_found.span, {});
        } else if (last && (sign == u'.' || sign == u';')) {
            offerRemoval(m_found.span);
        } else if (m_found.mark.isDigit() && sign.back().isLetter() && m_stop.reason == Reason::OperandExpected) {
            offerSpelling(m_found.span, spelledName(sign));
        } else if (m_found.mark == u'^') {
            caret();
        } else if (m_found.mark == u'↑' || m_found.mark == u'↓') {
            arrowAfterName(m_found.mark == u'↑' ? u"_rises"_s : u"_falls"_s);
        } else if (const QString spelling = usualSpelling(sign); !spelling.isEmpty()) {
            offerSpelling(m_found.span, spelling);
        }
    }

    void arrowAfterName(const QString& suffix)
    {
        if (m_previous.type == Type::Name) {
            offerSpelling({m_previous.span.begin, m_found.span.end}, spelledName(m_previous.text + suffix));
        }
    }

    void caret()
    {
        static const QRegularExpression power(uR"(\^\s*(?:\(([\w.]+)\)|([\w.]+)))"_s);
        const auto match = power.match(m_text, m_found.span.begin, QRegularExpression::NormalMatch,
                                       QRegularExpression::AnchorAtOffsetMatchOption);
        const QString exponent = match.captured(1) + match.captured(2);
        const QString base = at(m_previous.span);
        const Span whole{m_previous.span.begin, int(match.capturedEnd())};
        if (match.hasMatch() && base == u'X') {
            offerSpelling(whole, u"X[%1]"_s.arg(exponent));
        } else if (exponent == u'2' && m_previous.type == Type::Name) {
            offerSpelling(whole, u"(%1 * %1)"_s.arg(base));
        } else {
            offerSpelling(m_found.span, usualSpelling(u"^"_s));
        }
    }

    void formulaExpected()
    {
        static const QRegularExpression compound(uR"(^\(?([\p{L}_]\w*(?:[-/]\w+)+)\)?$)"_s);
        const QString term = at(m_stop.subject);
        say(m_stop.subject,
            tr("%1 is a value, but something true or false is due here. Compare it with another.").arg(term));
        if (term == u'1' || term == u'0') {
            offerSpelling(m_stop.subject, term == u'1' ? u"true"_s : u"false"_s);
        } else if (const auto match = compound.match(term); match.hasMatch() && term != "N/A"_L1) {
            offerSpelling(m_stop.subject, joinedName(match.capturedView(1)));
        } else if (term.startsWith(u'\'') && m_previous.type == Type::Value) {
            offerSpelling(m_stop.subject, spelledName(m_previous.text));
        }
    }

    void termExpected()
    {
        say(m_stop.subject, tr("%1 is true or false, but a value is due here.").arg(at(m_stop.subject)));
        for (size_t i = 0; i < m_lexemes.size() - 1; ++i) {
            const bool before = m_lexemes[i + 1].span.begin == m_stop.subject.begin;
            if (m_lexemes[i].isInfix(Op::Equal) && (before || i == m_stop.next)) {
                offerSpelling(m_lexemes[i].span, u"↔"_s);
            }
        }
    }

    void setExpected()
    {
        say(m_previous.span, tr("After ∈ comes a list such as {a, b} or a range such as [0, 5]."));
        if (m_found.type == Type::Name && m_previous.type == Type::Infix) {
            offerSpelling({m_stop.subject.begin, m_found.span.end},
                          joinedName(at(m_stop.subject) + u" in "_s + m_found.text));
        }
    }

    void windowOnStep()
    {
        const auto bound
            = std::ranges::find(m_lexemes, m_stop.subject.begin, [](const Lexeme& l) { return l.span.begin; });
        const Lexeme& step = *std::prev(bound);
        const bool past = step.op == Op::Yesterday || step.op == Op::WeakYesterday;
        const QString some = symbolOf(past ? Op::Once : Op::Eventually).toString();
        say({step.span.begin, m_stop.subject.end},
            tr("%1 looks at one moment. Use %2 for some moment of a window, or %3 for all of it.")
                .arg(at(step.span), some, symbolOf(past ? Op::Historically : Op::Always)));
        offer(tr("Write %1").arg(some + at(m_stop.subject)), step.span, some);
    }

    const QString& m_text;
    const Lexemes& m_lexemes;
    const Stop& m_stop;
    const Lexeme& m_found;
    const Lexeme& m_previous;
    Diagnosis m_diagnosis;
};

} // namespace

Diagnosis diagnose(const QString& text, const Lexemes& lexemes, const Stop& stop)
{
    return Doctor(text, lexemes, stop).run();
}

} // namespace core::logic
