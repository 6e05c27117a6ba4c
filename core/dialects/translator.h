#pragma once

#include "core/dialects/dialect.h"
#include "core/dialects/formulafiles.h"

namespace core::dialects {

/// A formula as a tool reads it.
struct Translation {
    const Statement* statement = nullptr;
    QString formula;
    std::vector<const Symbol*> symbols; ///< Those that it has, each once.
};

/// Translates the formulas of one file. They mean the same as here on infinite traces, and for RTAMT on ones that
/// end.
class Translator {
public:
    explicit Translator(Dialect dialect);
    Q_DISABLE_COPY_MOVE(Translator)

    /// Each formula that the tool can express. The others are listed in `written`, as is what means less there.
    std::vector<Translation> translate(std::span<const Statement> statements, Written& written);

    Symbols& symbols() { return m_symbols; }
    /// The length of a step as the project wrote it. Empty if no formula depends on it.
    const QString& step() const { return m_step; }

private:
    Result<Translation> translate(const Statement& statement, const QString& formula);

    Dialect m_dialect;
    Symbols m_symbols;
    QString m_step;
    int m_statements = 0;
    int m_abstracted = 0;
};

/// A comment line for each of these, after `mark`.
QString commentLines(const QString& mark, const QStringList& lines);

/// What a file should say about itself: its step, its notes and what it leaves out.
QStringList preamble(const Translator& translator, const Written& written);

} // namespace core::dialects
