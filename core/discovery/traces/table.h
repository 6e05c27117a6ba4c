#pragma once

#include "core/discovery/traces/tape.h"
#include "core/reasoning/deadline.h"

namespace core::traces {

/// All formulas up to some size, in order of size, with one for each way of being true and false on a tape.
class Table {
public:
    /// `atoms` are the propositions to use. The tape must outlive the table.
    Table(const Tape& tape, const std::vector<int>& atoms);

    struct Limits {
        size_t attempts = 0; ///< Formulas that are tried, kept or not.
        int size = 0;
    };
    /// Stops at the first formula that separates the tape, which is then a smallest one. Call it once.
    std::optional<Tree> fill(const Limits& limits, const reasoning::Deadline& deadline);

    const Tape& tape() const { return m_tape; }
    const std::vector<Connective>& unary() const { return m_unary; }
    const std::vector<Connective>& binary() const { return m_binary; }
    /// No formula of this size or less is missing.
    int completeSize() const { return m_completeSize; }
    size_t count() const { return m_entries.size(); }
    /// How many have this size or less.
    size_t countUpTo(int size) const;
    int sizeAt(size_t index) const { return m_entries[index].size; }
    const Word* valuesAt(size_t index) const { return m_values.get() + index * m_tape.words(); }
    Tree treeAt(size_t index) const;

private:
    struct Entry {
        quint32 left = 0; ///< An atom's proposition.
        quint32 right = 0;
        Connective connective = Connective::True;
        quint8 size = 1;
    };

    Word* nextValues() { return m_values.get() + count() * m_tape.words(); }
    /// These return false to end the filling.
    bool keep(const Entry& entry);
    bool attempt(const Entry& entry);
    bool addSize(int size);
    bool addPairs(Connective connective, int leftSize, int size);

    const Tape& m_tape;
    std::vector<int> m_atoms;
    std::vector<Connective> m_unary;
    std::vector<Connective> m_binary;
    std::vector<Entry> m_entries;
    // NOLINTNEXTLINE(*-avoid-c-arrays): unlike a vector's, the pages that are never written cost nothing.
    std::unique_ptr<Word[]> m_values;
    HashSet m_seen;
    size_t m_attemptsLeft = 0;
    const reasoning::Deadline* m_deadline = nullptr;
    int m_completeSize = 0;
    bool m_separated = false;
};

} // namespace core::traces
