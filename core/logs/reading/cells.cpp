#include "core/logs/reading/cells.h"

#include "core/base/text.h"
#include "core/logs/reading/formats.h"

#include <charconv>

namespace core::logs {

const quint32* Dictionary::find(std::string_view word) const
{
    const auto found = m_indexes.find(word);
    return found == m_indexes.end() ? nullptr : &found->second;
}

quint32 Dictionary::indexOf(std::string_view word)
{
    if (const quint32* known = find(word)) {
        return *known;
    }
    m_words << textFrom(word);
    return m_indexes[std::string(word)] = quint32(m_words.size() - 1);
}

double Cells::cellOf(std::string_view text)
{
    if (const quint32* word = m_words.find(text)) {
        return cellOfCode(firstWordCode + *word);
    }
    if (meansMissing(text)) {
        return missingCell;
    }
    if (const auto number = spelling.plain(text)) {
        double value = 0;
        std::from_chars(number->data(), number->data() + number->size(), value);
        return value;
    }
    return cellOfCode(firstWordCode + m_words.indexOf(text));
}

void Cells::padTo(size_t row)
{
    while (m_series.size() < row) {
        m_series.append(cellOfCode(absentCode));
        m_hasOthers = true;
    }
}

Series Cells::finish(size_t rows, Column& column, Words words)
{
    padTo(rows);
    column.words = m_words.words();
    column.hasNumbers = m_hasNumbers;
    column.hasOthers = m_hasOthers;
    std::vector<double> truths;
    for (const QString& word : std::as_const(column.words)) {
        const auto truth = truthOfWord(word);
        if (words == Words::AreNames || (!truth && word != "None"_L1)) {
            return std::move(m_series);
        }
        truths.push_back(truth ? double(*truth) : missingCell);
    }
    if (std::ranges::all_of(truths, [](double truth) { return std::isnan(truth); })) {
        return std::move(m_series);
    }
    column.hasNumbers = true;
    column.hasOthers = false;
    return Series::of(rows, [&, spelt = std::move(m_series)](size_t row) {
        const double cell = spelt[row];
        const double value = isWord(cell) ? truths[codeOf(cell) - firstWordCode] : cell;
        column.hasOthers |= std::isnan(value);
        return value;
    });
}

void noteMissing(const Column& column, QStringList& notes)
{
    struct Tally {
        qsizetype count = 0;
        size_t first = 0;
    };
    Tally missing;
    Tally text;
    const Series& cells = *column.cells;
    for (size_t sample = 0; column.hasOthers && sample < cells.size(); ++sample) {
        if (std::isnan(cells[sample])) {
            Tally& tally = isWord(cells[sample]) ? text : missing;
            tally.first = tally.count++ == 0 ? sample : tally.first;
        }
    }
    const auto rowOf = [&](const Tally& tally) { return QString::number(column.sampling->rowOf(tally.first)); };
    if (missing.count > 0) {
        notes << tr("%1 has %2, the first in row %3.")
                     .arg(column.name, counted(missing.count, tr("%1 missing value"), tr("%1 missing values")),
                          rowOf(missing));
    }
    if (text.count > 0 && column.hasNumbers) {
        notes << tr("%1 has text in %2, such as “%3” in row %4. As a number, that is a missing value.")
                     .arg(column.name, counted(text.count, tr("%1 row"), tr("%1 rows")),
                          column.words[codeOf(cells[text.first]) - firstWordCode].left(40), rowOf(text));
    }
}

} // namespace core::logs
