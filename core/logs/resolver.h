#pragma once

#include "core/logs/measure.h"
#include "core/logs/rule.h"
#include "core/logs/windows.h"

namespace core::logs {

/// Whose names a formula uses. A binding's are the log's own, and so are never looked up among the bindings.
enum class Scope { Rule, Log };

/// Finds what a formula's names, comparisons and bounds come to in one log. It goes on after a failure, so that all
/// unbound names are found; what it returns then means nothing.
///
/// A name is the first that exists of: its binding, if the log has all that it names; a column or parameter of the
/// log; an activity; a constant of the glossary.
class Resolver {
public:
    Resolver(const Log& log, const Vocabulary& vocabulary);

    /// The binding of a name, if it applies to this log.
    std::optional<logic::Formula> bindingOf(const QString& name);
    /// A name or term taken as true or false: a number is true unless it is zero.
    Comparison truthOf(const logic::Formula& term, Scope scope);
    Comparison comparison(logic::Op op, const logic::Formula& left, const logic::Formula& right, Scope scope);
    Measure measure(const logic::Formula& term, Scope scope);
    Window window(const logic::Bound& bound, Scope scope);

    void fail(const QString& reason);
    const QStringList& unbound() const { return m_unbound; }
    /// Why the formula cannot be checked. Empty if it can.
    QString problem() const;
    /// What was assumed, as sentences.
    const QStringList& remarks() const { return m_remarks; }

private:
    const Column* column(const QString& name) const;
    bool isKnown(const QString& name, Scope scope);
    Measure named(const QString& name, Scope scope);
    Measure number(const logic::Formula& term, Scope scope);
    const Column* textColumn(const logic::Formula& term, Scope scope);
    std::optional<Comparison> textComparison(logic::Op op, const logic::Formula& subject, const logic::Formula& value,
                                             Scope scope);
    void remark(const QString& text);

    const Log& m_log;
    const Vocabulary& m_vocabulary;
    QHash<QString, std::optional<logic::Formula>> m_bindings;
    QHash<QString, QString> m_lacking; ///< For a bound name, what its binding needs and the log lacks.
    QStringList m_unbound;
    QString m_failure;
    QStringList m_remarks;
};

} // namespace core::logs
