#include "core/logs/batch.h"

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/insight/names.h"
#include "core/logic/parser.h"
#include "core/logs/bindings.h"
#include "core/logs/reading/header.h"

namespace core::logs {
namespace {

QStringList withoutComments(const QStringList& lines)
{
    QStringList kept;
    for (const QString& line : lines) {
        if (const QString text = line.trimmed(); !text.isEmpty() && !text.startsWith(u'#')) {
            kept << text;
        }
    }
    return kept;
}

} // namespace

Result<> Batch::bind(const QStringList& lines)
{
    for (const QString& line : withoutComments(lines)) {
        const Column named = columnNamed(line.section(u'=', 0, 0));
        const auto name = logic::parse(named.name);
        const Binding binding{line.section(u'=', 1).trimmed(), named.unit};
        if (!name || name->op() != logic::Op::Name || binding.expression.isEmpty()) {
            return Error{ErrorCode::BadInput, tr("“%1” is not a binding. Write NAME = EXPRESSION.").arg(line)};
        }
        if (const auto parsed = parseBinding(binding); !parsed) {
            return Error{ErrorCode::BadInput,
                         tr("The binding of %1 cannot be read. %2").arg(named.name, parsed.error().message)};
        }
        for (Item& item : items) {
            item.rule.vocabulary.bindings.insert(name->text(), binding);
        }
    }
    return Done{};
}

Result<> Batch::setStep(const QString& step)
{
    const auto length = logic::parseQuantity(step);
    const QString withUnit = length && length->unit.isEmpty() ? step + u's' : step;
    for (Item& item : items) {
        item.rule.vocabulary.context.time.step = withUnit;
    }
    return insight::validate(logic::TimeSettings{withUnit});
}

Result<std::vector<Reported>> Batch::run(Ending ending, const std::function<void(const QString&)>& note) const
{
    Request request;
    for (const Item& item : items) {
        request.keys += columnKeys(item.rule);
    }
    std::vector<Reported> results(items.size() * logs.size());
    for (size_t column = 0; column < logs.size(); ++column) {
        const auto& [stored, path] = logs[column];
        request.layout = stored.layout;
        const auto source = path.isEmpty() ? sourceOf(stored, project) : Source{stored.name, path};
        const auto log = source ? readLog(*source, request) : source.error();
        if (!log) {
            return log.error();
        }
        const Reported blank = reportedOn(*log, stored.name);
        inParallel(items.size(), {}, [&](size_t row) {
            Reported& result = results[row * logs.size() + column] = blank;
            result.formula = items[row].rule.formula;
            result.id = items[row].id;
            result.sentence = items[row].sentence;
            result.outcome = check(items[row].rule, *log, std::max(ending, stored.ending));
        });
        QStringList notes = log->notes;
        for (size_t row = 0; row < items.size(); ++row) {
            notes += results[row * logs.size() + column].outcome.remarks;
        }
        notes.removeDuplicates();
        for (const QString& each : std::as_const(notes)) {
            note(u"%1: %2"_s.arg(stored.name, each));
        }
    }
    return results;
}

Result<Batch> batchOf(const QString& formulasFile)
{
    const auto text = readTextFile(formulasFile);
    if (!text) {
        return text.error();
    }
    Batch batch;
    for (const QString& formula : withoutComments(text->split(u'\n'))) {
        batch.items.push_back({{formula}});
    }
    if (batch.items.empty()) {
        return Error{ErrorCode::BadInput, tr("%1 holds no formula.").arg(formulasFile)};
    }
    return batch;
}

Result<Batch> batchOf(Workspace& workspace, const Party& party)
{
    const View& view = workspace.view();
    const auto documents = findDocuments(view);
    const auto exported = documents ? exportOf(workspace, party, *documents) : documents.error();
    if (!exported) {
        return exported.error();
    }
    const Bindings bindings(view, Glossary(view));
    Batch batch{.project = workspace.project().path()};
    for (const Record& record : exported->records) {
        const bool isWanted = party.role != Party::Role::Reviewer || record.verdict == RecordVerdict::Accepted;
        for (Rule& rule : isWanted ? bindings.rulesOf(record.specification) : std::vector<Rule>()) {
            batch.items.push_back(
                {std::move(rule), record.id, record.quotes.empty() ? QString() : record.quotes.front().text});
        }
    }
    if (batch.items.empty()) {
        return Error{ErrorCode::BadInput,
                     tr("There is no formula to check: %1. The ground truth is checked by default, a reviewer's "
                        "approvals with --reviewer NAME, and a run's proposals with --run RUN.")
                         .arg(exported->summary)};
    }
    for (StoredLog& log : logsOf(view)) {
        batch.logs.push_back({std::move(log)});
    }
    return batch;
}

} // namespace core::logs
