#pragma once

#include "core/base/specification.h"
#include "core/extraction/support.h"
#include "core/logic/glossary.h"

#include <QSet>

namespace core {

/// A reviewer's decision, for a model to learn from.
struct Example {
    QString document; ///< The id of the one that it is from.
    QString sentence;
    Specification accepted; ///< With no formulas if it was rejected.
    QString reason; ///< Why it is no specification.
};

/// What a project tells a model beside the document.
struct Briefing {
    QString guidelines;
    QList<logic::Entry> glossary;
    std::vector<Example> examples; ///< The newest first.
    QString hint; ///< What the reviewer asks for, on one card.
    QStringList shown; ///< The formulas that the hint is about.
};

/// The names that a run has made up for one document so far, each with the first meaning that it was given.
class CoinedNames {
public:
    static constexpr size_t mostShown = 40;

    /// Leaves out letters, and names with no meaning.
    void add(const std::vector<Atom>& atoms);
    /// Words those closest to the passage for a prompt. Empty if there are none.
    QString textFor(const QString& passage) const;

private:
    std::vector<Atom> m_atoms;
    QSet<QString> m_names;
    WordIndex m_index;
};

/// Chooses from a briefing what bears on a passage, and words it. It keeps a reference to the briefing.
class Guide {
public:
    explicit Guide(const Briefing& briefing);

    // Each is empty if there is nothing to say. No example comes from the passage's own `document`, which may be scored
    // against those very decisions.
    QString forMarking(const QString& document, const QString& passage) const;
    QString forConversion(const QString& document, const QString& passage) const;

private:
    enum class Verdict { Accepted, Rejected };
    std::vector<const Example*> examplesFor(const QString& document, const QString& passage, Verdict verdict) const;
    QString guidelines() const;

    const Briefing& m_briefing;
    WordIndex m_examples;
    WordIndex m_names;
};

} // namespace core
