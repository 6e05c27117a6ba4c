#include "core/base/specification.h"

#include "core/base/json.h"
#include "core/base/text.h"

namespace core {
namespace {

struct Spelling {
    const char* name;
    const char* label;
    const char* keyword; ///< What every spelling of this category has, and no other does.
};

constexpr std::array<Spelling, 5> spellings = {{
    {"", QT_TRANSLATE_NOOP("core", "No category"), ""},
    {"state transition requirement", QT_TRANSLATE_NOOP("core", "State transition requirement"), "transition"},
    {"system constraint", QT_TRANSLATE_NOOP("core", "System constraint"), "constrain"},
    {"expected post action", QT_TRANSLATE_NOOP("core", "Expected post action"), "action"},
    {"expected state change", QT_TRANSLATE_NOOP("core", "Expected state change"), "change"},
}};

constexpr std::array<Spelling, 3> kinds = {{
    {"formula", QT_TRANSLATE_NOOP("core", "Formula")},
    {"concept", QT_TRANSLATE_NOOP("core", "Concept")},
    {"strategy", QT_TRANSLATE_NOOP("core", "Strategy")},
}};

} // namespace

QString kindName(SpecificationKind kind)
{
    return QString::fromLatin1(kinds.at(size_t(kind)).name);
}

QString kindLabel(SpecificationKind kind)
{
    return tr(kinds.at(size_t(kind)).label);
}

SpecificationKind parseSpecificationKind(const QString& name)
{
    const auto* found
        = std::ranges::find_if(kinds, [&](const Spelling& each) { return name == QLatin1String(each.name); });
    return found == kinds.end() ? SpecificationKind::Formula : SpecificationKind(found - kinds.begin());
}

QString categoryName(Category category)
{
    return QString::fromLatin1(spellings.at(size_t(category)).name);
}

QString categoryLabel(Category category)
{
    return tr(spellings.at(size_t(category)).label);
}

std::optional<Category> parseCategory(const QString& text)
{
    if (text.trimmed().isEmpty()) {
        return Category::None;
    }
    std::optional<Category> found;
    for (const Category category : allCategories) {
        if (text.contains(QLatin1String(spellings.at(size_t(category)).keyword), Qt::CaseInsensitive)) {
            if (found) {
                return std::nullopt;
            }
            found = category;
        }
    }
    return found;
}

std::vector<Atom> atomsFromJson(const Json& json)
{
    std::vector<Atom> atoms;
    if (json.is_object()) {
        for (const auto& [name, meaning] : json.items()) {
            atoms.push_back({QString::fromStdString(name).trimmed(), asText(meaning).simplified()});
        }
    }
    for (const Json& atom : elements(json)) {
        const QString name = atom.is_object() ? textOf(atom, "name") : asText(atom);
        atoms.push_back({name.trimmed(), textOf(atom, "meaning").simplified()});
    }
    std::erase_if(atoms, [](const Atom& atom) { return atom.name.isEmpty(); });
    return atoms;
}

} // namespace core
