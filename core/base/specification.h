#pragma once

#include "core/base/jsonfwd.h"

#include <QStringList>

#include <array>
#include <optional>
#include <vector>

namespace core {

enum class Category { None, StateTransition, SystemConstraint, PostAction, StateChange };

inline constexpr std::array allCategories
    = {Category::StateTransition, Category::SystemConstraint, Category::PostAction, Category::StateChange};

/// The spelling in files and prompts, such as "system constraint". Empty for None.
QString categoryName(Category category);

/// The translated name.
QString categoryLabel(Category category);

/// Reads a category as people and models spell it. Empty text is None; text that names no category is nothing.
std::optional<Category> parseCategory(const QString& text);

/// A name in a formula, and what it stands for.
struct Atom {
    QString name;
    QString meaning;
    /// Who coined it: a proposal or a reviewer's card. Two atoms of one name and origin are the same atom.
    QString origin;

    bool operator==(const Atom&) const = default;
};

/// Reads `{"name": "meaning"}`, or a list of names or of `{name, meaning}`.
std::vector<Atom> atomsFromJson(const Json& json);

/// What a specification is written as.
enum class SpecificationKind { Formula, Concept, Strategy };

/// The spelling in files, such as "concept".
QString kindName(SpecificationKind kind);
QString kindLabel(SpecificationKind kind);
/// Any other text is Formula.
SpecificationKind parseSpecificationKind(const QString& name);

/// What is said about some sentences, whoever says it.
struct Specification {
    std::vector<int> sentences; ///< Indexes into Document::sentences. The first is the one whose card it is on.
    Category category = Category::None;
    QStringList formulas; ///< As written, so some may not parse. Together they form a conjunction.
    std::vector<Atom> atoms;
    QString explanation; ///< The proposer's own words.
    SpecificationKind kind = SpecificationKind::Formula;
    QString text; ///< A concept or a strategy, which has no formulas. It stays as it was verified.

    /// The formulas, or else the text: what to show, search and compare letter by letter.
    QStringList statements() const { return text.isEmpty() ? formulas : formulas + QStringList(text); }

    bool operator==(const Specification&) const = default;
};

} // namespace core
