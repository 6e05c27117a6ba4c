#include "core/insight/inspection.h"

#include "core/logic/edit.h"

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
    }
    for (const Atom& atom : subject.atoms) {
        names.append(atom.name);
    }
    names.removeDuplicates();
}

QString Card::meaningOf(const QString& name) const
{
    const auto atom = std::ranges::find(subject.atoms, name, &Atom::name);
    return atom != subject.atoms.end() && !atom->meaning.isEmpty() ? atom->meaning
                                                                   : context.glossary.value(name).meaning;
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

bool Inspection::has(Code code) const
{
    return std::ranges::find(findings, code, &Finding::code) != findings.end();
}

Finding& Inspection::report(Code code, Span span, const QString& message)
{
    const auto same = std::ranges::find(findings, message, &Finding::message);
    return same != findings.end() ? *same : findings.emplace_back(Finding{code, severityOf(code), message, span});
}

Fix Inspection::fix(const QString& title, Span span, const QString& replacement) const
{
    return {title, replaced(text, span, replacement)};
}

} // namespace core::insight
