#include "core/discovery/synthesis/syntax.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/logic/grammar.h"
#include "core/logic/parser.h"

namespace core::synthesis {

QList<QStringView> partsOf(QStringView text, QStringView separators)
{
    QList<QStringView> parts;
    qsizetype start = 0;
    const auto cut = [&](qsizetype end) {
        if (const QStringView part = text.sliced(start, end - start).trimmed(); !part.isEmpty()) {
            parts << part;
        }
        start = end + 1;
    };
    int depth = 0;
    QChar quote;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar mark = text[at];
        if (!quote.isNull()) {
            at += int(mark == u'\\');
            quote = mark == quote ? QChar() : quote;
        } else if (mark == u'"' || mark == u'\'') {
            quote = mark;
        } else if (mark == u'(' || mark == u'[' || mark == u'{') {
            ++depth;
        } else if (mark == u')' || mark == u']' || mark == u'}') {
            --depth;
        } else if (depth == 0 && separators.contains(mark)) {
            cut(at);
        }
    }
    cut(text.size());
    return parts;
}

std::vector<Line> linesOf(QStringView text)
{
    std::vector<Line> lines;
    int number = 0;
    for (const QStringView line : text.split(u'\n')) {
        ++number;
        if (const QStringView words = line.trimmed(); !words.isEmpty() && !words.startsWith(u'#')) {
            lines.push_back({number, words});
        }
    }
    return lines;
}

Result<QString> readInput(const QString& path)
{
    auto text = readTextFile(path, longestText);
    if (text && linesOf(*text).empty()) {
        return refusal(tr("%1 is empty.").arg(path));
    }
    return text;
}

Result<logic::Formula> readFormula(QStringView text)
{
    const auto refusalAt = [text](int place, const QString& why) {
        return refusal(tr("“%1” does not parse at character %2. %3")
                           .arg(excerpt(text), QString::number(place + 1), why)
                           .trimmed());
    };
    if (text.size() <= logic::maxFormulaLength) {
        const auto formula = logic::parse(text.toString());
        return formula ? Result<logic::Formula>(*formula)
                       : refusalAt(formula.error().span.begin, formula.error().message);
    }
    const logic::Lexemes lexemes = logic::scan(text);
    const auto formula = logic::readFormula(text, lexemes);
    if (formula) {
        return *formula;
    }
    const int place = lexemes[std::min(formula.error().next, lexemes.size() - 1)].span.begin;
    return refusalAt(place,
                     formula.error().reason == logic::Stop::Reason::TooDeep
                         ? tr("A formula may nest %1 deep at most.").arg(logic::maxFormulaDepth)
                         : QString());
}

} // namespace core::synthesis
