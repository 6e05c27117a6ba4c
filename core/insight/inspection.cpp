#include "core/insight/inspection.h"

#include "core/logic/edit.h"
#include "core/logic/tokens.h"

namespace core::insight {

using namespace logic;

Card::Card(const Subject& cardSubject, const Context& cardContext)
    : subject(cardSubject)
    , context(cardContext)
{
    for (const QString& text : subject.formulas) {
        if (const auto& formula = parsed.emplace_back(parse(text))) {
            formulas.push_back(*formula);
            std::ranges::move(usesIn(*formula), std::back_inserter(uses));
        }
    }
    for (const Use& use : uses) {
        names.append(use.name.text());
        usesByName[use.name.text()].push_back(use);
    }
    for (const Atom& atom : subject.atoms) {
        names.append(atom.name);
        meanings.insert(atom.name, atom.meaning);
    }
    names.removeDuplicates();
}

QString Card::meaningOf(const QString& name) const
{
    const QString meaning = meanings.value(name);
    return meaning.isEmpty() ? context.glossary.value(name).meaning : meaning;
}

Entry Card::suggestedEntryFor(const QString& name) const
{
    return entryForUses(name, meaningOf(name), usesByName.value(name), context);
}

Inspection::Inspection(const Card& wholeCard, size_t index)
    : card(wholeCard)
    , text(card.subject.formulas[qsizetype(index)])
    , formula(*card.parsed[index])
    , isFirst(std::none_of(card.parsed.begin(), card.parsed.begin() + qsizetype(index),
                           [](const auto& earlier) { return earlier.hasValue(); }))
    , uses(usesIn(formula))
{
}

Span Inspection::signOf(const Formula& node) const
{
    const bool compares = isComparison(node.op());
    const int from = compares ? node.operand().span().end : node.span().begin;
    for (const Token& token : colourTokens(text)) {
        if (token.span.begin >= from && token.kind == (compares ? TokenKind::Comparison : TokenKind::Temporal)) {
            return token.span;
        }
    }
    return {};
}

bool Inspection::has(Code code) const
{
    return m_counts.contains(code);
}

bool Inspection::hasEnough(Code code) const
{
    constexpr int mostOfOneCode = 20;
    return has(code) && m_counts.at(code) >= mostOfOneCode;
}

Finding& Inspection::report(Code code, Span span, const QString& message)
{
    if (const auto same = std::ranges::find(findings, message, &Finding::message); same != findings.end()) {
        return *same;
    }
    if (hasEnough(code)) {
        return m_surplus;
    }
    ++m_counts[code];
    return findings.emplace_back(Finding{code, severityOf(code), message, span});
}

Fix Inspection::fix(const QString& title, Span span, const QString& replacement) const
{
    return {title, replaced(text, span, replacement)};
}

} // namespace core::insight
