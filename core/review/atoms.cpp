#include "core/review/atoms.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/logic/edit.h"
#include "core/logic/parser.h"
#include "core/logic/tokens.h"

#include <QSet>

namespace core {

QStringList formulaLines(const QString& text)
{
    QStringList formulas;
    for (const QString& line : text.split(u'\n')) {
        formulas << line.trimmed();
    }
    formulas.removeAll(QString());
    return formulas;
}

std::optional<std::vector<logic::Formula>> parseAll(const QStringList& formulas)
{
    std::vector<logic::Formula> parsed;
    for (const QString& text : formulas) {
        auto formula = logic::parse(text);
        if (!formula) {
            return std::nullopt;
        }
        parsed.push_back(std::move(*formula));
    }
    return parsed;
}

QStringList namesIn(const QStringList& formulas)
{
    QStringList names;
    for (const QString& text : formulas) {
        if (const auto formula = logic::parse(text)) {
            names << logic::atomNames(*formula);
            continue;
        }
        for (const logic::Token& token : logic::colourTokens(text)) {
            if (token.kind == logic::TokenKind::Name) {
                names << token.span.in(text).toString();
            }
        }
    }
    names.removeDuplicates();
    return names;
}

const Atom* findAtom(const std::vector<Atom>& atoms, const QString& name)
{
    const auto found = std::ranges::find(atoms, name, &Atom::name);
    return found == atoms.end() ? nullptr : &*found;
}

std::vector<Atom> atomsInUse(const Specification& specification, const QString& coiner)
{
    std::vector<Atom> atoms;
    for (const QString& name : namesIn(specification.formulas)) {
        const Atom* known = findAtom(specification.atoms, name);
        Atom& atom = atoms.emplace_back(known ? *known : Atom{name});
        if (atom.origin.isEmpty()) {
            atom.origin = coiner;
        }
    }
    return atoms;
}

Specification withAtomsReplaced(Specification specification, const QHash<QString, Atom>& replacements)
{
    QSet<QString> taken;
    QHash<QString, QString> newcomers;
    for (const Atom& atom : replacements) {
        newcomers.insert(atom.name, atom.origin);
        taken << atom.name;
    }
    for (const Atom& atom : specification.atoms) {
        taken << atom.name;
    }

    QHash<QString, QString> names;
    std::vector<Atom> atoms;
    for (const Atom& old : specification.atoms) {
        Atom atom = replacements.value(old.name, old);
        if (!replacements.contains(old.name) && newcomers.value(old.name, old.origin) != old.origin) {
            for (int number = 2; taken.contains(atom.name); ++number) {
                atom.name = old.name + u'_' + QString::number(number);
            }
            taken << atom.name;
        }
        if (atom.name != old.name) {
            names.insert(old.name, atom.name);
        }
        if (!findAtom(atoms, atom.name)) {
            atoms.push_back(std::move(atom));
        }
    }
    specification.atoms = std::move(atoms);
    for (QString& formula : specification.formulas) {
        formula = logic::renameAtoms(formula, names);
    }
    return specification;
}

Specification setApart(const Specification& first, Specification second)
{
    QHash<QString, Atom> replacements;
    for (const Atom& atom : second.atoms) {
        const Atom* other = findAtom(first.atoms, atom.name);
        if (!other || isDescriptive(atom.name) || !meaningsDiffer(atom.meaning, other->meaning)) {
            continue;
        }
        Atom moved = atom;
        for (int number = 2; findAtom(second.atoms, moved.name) || (other && other->meaning != atom.meaning);
             ++number) {
            moved.name = atom.name + u'_' + QString::number(number);
            other = findAtom(first.atoms, moved.name);
        }
        replacements.insert(atom.name, moved);
    }
    return replacements.isEmpty() ? second : withAtomsReplaced(std::move(second), replacements);
}

void addFormulas(Specification& specification, const Specification& added)
{
    const Specification more = setApart(specification, added);
    specification.formulas << more.formulas;
    specification.formulas.removeDuplicates();
    for (const Atom& atom : more.atoms) {
        if (!findAtom(specification.atoms, atom.name)) {
            specification.atoms.push_back(atom);
        }
    }
    for (const int sentence : more.sentences) {
        if (std::ranges::count(specification.sentences, sentence) == 0) {
            specification.sentences.push_back(sentence);
        }
    }
    if (specification.text.isEmpty() && specification.formulas.isEmpty()) {
        specification.kind = more.kind;
        specification.text = more.text;
    }
    if (specification.category == Category::None) {
        specification.category = more.category;
    }
    if (!specification.explanation.contains(more.explanation)) {
        specification.explanation = QString(specification.explanation + u'\n' + more.explanation).trimmed();
    }
}

bool isDescriptive(const QString& name)
{
    // Arguments, an index or a number after a letter do not make it say more: P(x), A[1], M_2.
    const auto* stemEnd = std::ranges::find_if(name, [](QChar c) { return c == u'(' || c == u'['; });
    const QStringView stem(name.begin(), stemEnd);
    // Most Chinese words have two characters.
    const auto han = std::ranges::count_if(stem, [](QChar c) { return c.script() == QChar::Script_Han; });
    return han >= 2 || (stem.size() >= 3 && !(stem[1] == u'_' && stem[2].isDigit()));
}

bool meaningsDiffer(const QString& left, const QString& right)
{
    const auto plain = [](const QString& meaning) {
        const QString text = meaning.simplified().toCaseFolded();
        return text.endsWith(u'.') ? text.chopped(1) : text;
    };
    return !left.isEmpty() && !right.isEmpty() && plain(left) != plain(right);
}

bool sameAtom(const Atom& left, const Atom& right)
{
    const bool oneOrigin = !left.origin.isEmpty() && left.origin == right.origin;
    return (oneOrigin && left.origin.startsWith(linkPrefix))
        || ((oneOrigin || isDescriptive(left.name)) && !meaningsDiffer(left.meaning, right.meaning));
}

Json toJson(const Specification& specification)
{
    Json atoms = Json::array();
    for (const Atom& atom : specification.atoms) {
        Json& json = atoms.emplace_back(Json{{"name", atom.name}, {"meaning", atom.meaning}});
        if (!atom.origin.isEmpty()) {
            json["origin"] = atom.origin;
        }
    }
    Json json = {{"category", categoryName(specification.category)}, {"formulas", specification.formulas}};
    json["atoms"] = std::move(atoms);
    if (!specification.explanation.isEmpty()) {
        json["explanation"] = specification.explanation;
    }
    if (specification.kind != SpecificationKind::Formula) {
        json["kind"] = kindName(specification.kind);
        json["text"] = specification.text;
    }
    return json;
}

Specification specificationFromJson(const Json& json, std::vector<int> sentences)
{
    Specification specification{.sentences = std::move(sentences),
                                .category = parseCategory(textOf(json, "category")).value_or(Category::None),
                                .formulas = textsOf(json, "formulas"),
                                .explanation = textOf(json, "explanation"),
                                .kind = parseSpecificationKind(textOf(json, "kind")),
                                .text = textOf(json, "text")};
    for (const Json& atom : elements(member(json, "atoms"))) {
        specification.atoms.push_back({textOf(atom, "name"), textOf(atom, "meaning"), textOf(atom, "origin")});
    }
    return specification;
}

} // namespace core
