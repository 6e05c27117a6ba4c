#include "core/discovery/traces/tracefile.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/listing.h"
#include "core/base/text.h"
#include "core/discovery/messages.h"
#include "core/logic/parser.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <charconv>

namespace core::traces {
namespace {

using discovery::refusal;
using Text = std::string_view;

Text trimmed(Text text, Text blanks = " \t\r")
{
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// Takes off the text up to the separator, and that too.
Text cut(Text& text, char separator)
{
    const Text part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

QString textOf(Text text)
{
    return QString::fromUtf8(QByteArrayView(text));
}

Result<> name(Sample& sample, QStringList names, size_t count)
{
    for (size_t index = names.isEmpty() ? 0 : count; index < count; ++index) {
        names << u"x%1"_s.arg(index);
    }
    if (size_t(names.size()) != count) {
        return refusal(tr("It names %1 propositions, but a step has %2 values.").arg(names.size()).arg(count));
    }
    for (const QString& each : std::as_const(names)) {
        if (each.isEmpty() || names.count(each) > 1) {
            return refusal(tr("Each proposition needs a name of its own: %1").arg(commaList(names).left(200)));
        }
        sample.propositions.push_back(logic::Formula::name(each));
    }
    return Done{};
}

Result<Operators> operatorsIn(const QString& line)
{
    static const QRegularExpression separator(u"[,;\\s]+"_s);
    static const QStringList known = u"F G X U W R ! ~ & && | || -> <-> prop true false"_s.split(u' ');
    const QStringList words = line.split(separator, Qt::SkipEmptyParts);
    if (words.isEmpty() || words.front().compare("all"_L1, Qt::CaseInsensitive) == 0) {
        return Operators();
    }
    for (const QString& word : words) {
        if (!known.contains(word, Qt::CaseInsensitive)) {
            return refusal(tr("The third section lists the operators, and \"%1\" is none.").arg(word.left(40)));
        }
    }
    const auto has = [&](QLatin1String word) { return words.contains(word, Qt::CaseInsensitive); };
    return Operators{has("F"_L1), has("G"_L1), has("X"_L1), has("U"_L1), has("W"_L1)};
}

class TraceReader {
public:
    Result<Sample> read(Text text)
    {
        QStringList sections(1);
        for (int number = 1; !text.empty(); ++number) {
            const Text line = trimmed(cut(text, '\n'), " \t\r;,");
            if (line.starts_with("---")) {
                sections << QString();
            } else if (line.empty() || line.starts_with('#')) {
                continue;
            } else if (sections.size() > 2) {
                sections.back() += (sections.back().isEmpty() ? QString() : u","_s) + textOf(line);
            } else if (const auto added = addTrace(line, sections.size() == 1, number); !added) {
                return discovery::onLine(number, added.error());
            }
        }
        if (sections.size() < 2) {
            return refusal(tr("It needs the good traces, a line \"---\", and then the bad ones."));
        }
        const auto operators = operatorsIn(sections.value(2));
        const auto named = operators ? name(m_sample, namesIn(sections.value(3)), m_width) : operators.error();
        if (!named && !m_sample.examples.empty()) {
            return named.error();
        }
        m_sample.operators = operators ? *operators : Operators();
        return std::move(m_sample);
    }

private:
    /// Files of lassos have a number in this place, which is a hint for another tool.
    static QStringList namesIn(const QString& section)
    {
        static const QRegularExpression separator(u"\\s*[,;\\t]\\s*"_s);
        bool isNumber = false;
        section.toInt(&isNumber);
        return isNumber || section.isEmpty() ? QStringList() : section.split(separator);
    }

    Result<> addTrace(Text line, bool good, int number)
    {
        Example example{.good = good, .line = number};
        if (const size_t mark = line.find("::"); mark != Text::npos) {
            const Text digits = trimmed(line.substr(mark + 2));
            const auto [end, error] = std::from_chars(digits.begin(), digits.end(), example.loopStart.emplace(-1));
            example.loopStart = end == digits.end() ? example.loopStart : -1;
            line = trimmed(line.substr(0, mark), " \t;");
        }
        example.steps.reserve(size_t(std::ranges::count(line, ';')) + 1);
        do {
            const Text step = cut(line, ';');
            auto known = m_letters.find(step);
            if (known == m_letters.end()) {
                const auto letter = readStep(step);
                if (!letter) {
                    return letter.error();
                }
                known = m_letters.emplace(step, *letter).first;
            }
            example.steps.push_back(known->second);
        } while (!line.empty());
        if (example.loopStart && (*example.loopStart < 0 || *example.loopStart >= std::ssize(example.steps))) {
            return refusal(tr("\"::\" must be followed by the step that the loop goes back to, from 0 to %1.")
                               .arg(example.steps.size() - 1));
        }
        m_sample.examples.push_back(std::move(example));
        return Done{};
    }

    Result<Letter> readStep(Text step)
    {
        std::string cells;
        do {
            const QString value = textOf(trimmed(cut(step, ',')).substr(0, 40));
            const bool holds = value == u'1' || value.compare("true"_L1, Qt::CaseInsensitive) == 0;
            if (!holds && value != u'0' && value.compare("false"_L1, Qt::CaseInsensitive) != 0) {
                return refusal(
                    tr("\"%1\" is neither 0 nor 1. Commas part the values of a step, and semicolons the steps.")
                        .arg(value));
            }
            cells += holds ? '1' : '0';
        } while (!step.empty() && cells.size() <= maxPropositions);
        if (cells.size() > maxPropositions) {
            return Error{ErrorCode::TooLarge, tr("A step may have up to %L1 values.").arg(maxPropositions)};
        }
        m_width = m_width == 0 ? cells.size() : m_width;
        if (cells.size() != m_width) {
            return refusal(tr("A step has %1 values, where the first had %2.").arg(cells.size()).arg(m_width));
        }
        return m_sample.letterFor(cells);
    }

    Sample m_sample;
    std::unordered_map<Text, Letter> m_letters; ///< By their spelling.
    size_t m_width = 0;
};

Result<Example> exampleIn(const Json& trace, const QStringList& names, Sample& sample)
{
    std::vector<std::string> steps;
    for (const QString& each : names) {
        const Json::array_t& values = elements(member(trace, each.toUtf8().constData()));
        steps.resize(steps.empty() ? values.size() : steps.size());
        if (values.empty() || values.size() != steps.size()) {
            return refusal(tr("%1 needs one value for each step.").arg(each));
        }
        for (size_t step = 0; step < values.size(); ++step) {
            const Json& value = values[step];
            const int number = value.is_boolean() ? int(value == true) : asInt(value).value_or(-1);
            if (number != 0 && number != 1) {
                return refusal(tr("A value of %1 is neither 0 nor 1.").arg(each));
            }
            steps[step] += number == 1 ? '1' : '0';
        }
    }
    Example example;
    for (const std::string& step : steps) {
        example.steps.push_back(sample.letterFor(step));
    }
    return example;
}

Result<Sample> parseJsonTraces(const QByteArray& bytes)
{
    const auto json = parseJson(bytes);
    if (!json) {
        return json.error();
    }
    const QStringList names = textsOf(*json, "atomic_propositions");
    if (names.isEmpty() || names.size() > maxPropositions) {
        return refusal(tr("It needs a list \"atomic_propositions\" of 1 to %L1 names.").arg(maxPropositions));
    }
    Sample sample;
    if (const auto named = name(sample, names, size_t(names.size())); !named) {
        return named.error();
    }
    for (const bool good : {true, false}) {
        int number = 0;
        for (const Json& trace : elements(member(*json, good ? "positive_traces" : "negative_traces"))) {
            auto example = exampleIn(trace, names, sample);
            if (!example) {
                return refusal(
                    u"%1: %2"_s.arg(Example{.good = good, .number = number + 1}.label(), example.error().message));
            }
            example->good = good;
            example->number = ++number;
            sample.examples.push_back(std::move(*example));
        }
    }
    return sample;
}

} // namespace

Result<Sample> parseTraces(const QByteArray& utf8)
{
    const Text text(utf8.data(), size_t(utf8.size()));
    return trimmed(text, " \t\r\n").starts_with('{') ? parseJsonTraces(utf8) : TraceReader().read(text);
}

Result<Sample> readTraceFile(const QString& path)
{
    const auto text = readTextFile(path);
    if (!text) {
        return text.error();
    }
    auto sample = parseTraces(text->toUtf8());
    if (!sample) {
        return Error{sample.error().code, u"%1: %2"_s.arg(path, sample.error().message)};
    }
    sample->source = QFileInfo(path).fileName();
    return sample;
}

QByteArray writeTraces(const Sample& sample)
{
    QByteArray text;
    for (const bool good : {true, false}) {
        for (const Example& example : sample.examples) {
            if (example.good != good) {
                continue;
            }
            for (const Letter letter : example.steps) {
                for (const char cell : sample.letters()[letter]) {
                    text.append(cell).append(',');
                }
                text.back() = ';';
            }
            text.chop(1);
            text += (example.loopStart ? "::" + QByteArray::number(*example.loopStart) : QByteArray()) + '\n';
        }
        text += "---\n";
    }
    QStringList names;
    for (const logic::Formula& each : sample.propositions) {
        names << QString(each.op() == logic::Op::Name ? each.text() : logic::print(each)).replace(u',', u' ');
    }
    return text + "All Operators\n---\n" + names.join(u',').toUtf8() + '\n';
}

} // namespace core::traces
