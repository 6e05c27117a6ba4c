#pragma once

#include "core/base/result.h"
#include "core/reasoning/deadline.h"
#include "core/reasoning/trace.h"

namespace core::synthesis {

/// Who sets which name, as lists apart at spaces or commas. One that is left out stands for all other names.
struct Partition {
    std::optional<QString> inputs;
    std::optional<QString> outputs;
};

/// Reads a .part file: ".inputs: a b" and ".outputs: c".
Result<Partition> readPartitionFile(const QString& path);

enum class Side { Inputs, Outputs, Both };

/// The truth of each signal at one step.
using Letter = std::vector<bool>;

/// The signals, which are Boolean names and comparisons. Those of the inputs come first.
class Alphabet {
public:
    static constexpr int mostSignals = 2000;

    /// A comparison belongs to whoever sets its names.
    static Result<Alphabet> make(const logic::Formula& formula, const Partition& partition,
                                 const logic::Context& context, const reasoning::Deadline& deadline);

    int size() const { return int(m_rows.size()); }
    int inputCount() const { return m_inputCount; }
    bool isOn(int signal, Side side) const
    {
        return side == Side::Both || (signal < m_inputCount) == (side == Side::Inputs);
    }
    const std::vector<reasoning::Row>& rows() const { return m_rows; }
    const QString& label(int signal) const { return m_rows[size_t(signal)].label; }
    QStringList labels(Side side) const;

    /// The signal of that side that is written so.
    Result<int> find(QStringView text, Side side) const;
    Result<int> find(const logic::Formula& proposition, Side side) const;

    /// Says which values a side's comparisons can have together: never h < 1 with h > 2.
    const logic::Formula& possible(Side side) const { return m_possible.at(size_t(side)); }
    /// For a condition on signals that has no temporal operator.
    bool holds(const logic::Formula& condition, const Letter& letter) const;

private:
    void add(const logic::Formula& proposition);

    std::vector<reasoning::Row> m_rows;
    QHash<QString, int> m_byLabel;
    QHash<QString, int> m_byName;
    int m_inputCount = 0;
    std::array<logic::Formula, 2> m_possible;
};

} // namespace core::synthesis
