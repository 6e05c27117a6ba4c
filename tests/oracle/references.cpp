#include "tests/oracle/references.h"

#include "core/base/files.h"
#include "core/logic/parser.h"
#include "tests/support/testing.h"

namespace oracle {

namespace {

std::vector<Reference> readTable(const QString& path, const std::vector<int>& formulaColumns, int answerColumn)
{
    const auto text = core::readTextFile(sharedPath(path));
    std::vector<Reference> references;
    for (const QString& line : text ? text->split(u'\n', Qt::SkipEmptyParts).mid(1) : QStringList()) {
        const QStringList cells = line.split(u'\t');
        if (!cells.value(answerColumn).isEmpty()) {
            Reference& reference = references.emplace_back(Reference{line.left(200), {}, cells[answerColumn]});
            for (const int column : formulaColumns) {
                reference.formulas.push_back(parsed(cells.value(column)));
            }
        }
    }
    return references;
}

} // namespace

std::vector<Reference> studyFormulas()
{
    return readTable(u"study/formulas.tsv"_s, {2}, 3);
}

std::vector<Reference> studyPairs()
{
    return readTable(u"study/formula-pairs.tsv"_s, {0, 1}, 2);
}

std::vector<Reference> satisfiabilityBenchmarks()
{
    return readTable(u"data/satisfiability/formulas.tsv"_s, {2}, 1);
}

core::logic::Formula parsed(const QString& text)
{
    const auto formula = core::logic::parse(text);
    if (!formula) {
        qFatal("%s: %s", qUtf8Printable(text), qUtf8Printable(formula.error().message));
    }
    return *formula;
}

} // namespace oracle
