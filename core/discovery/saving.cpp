#include "core/discovery/saving.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/documents/builder.h"
#include "core/interchange/adding.h"
#include "core/language/language.h"
#include "core/review/atoms.h"
#include "core/review/protocol.h"

namespace core::discovery {
namespace {

constexpr int longestName = 60;

Account accountOf(const Task& task, const QString& result)
{
    const Untranslated english;
    return task.account(result);
}

Document documentOf(const QString& name, const Account& account, const Report& report)
{
    DocumentBuilder builder;
    int line = 0;
    const auto add = [&](const QString& text, DocumentBuilder::Text kind = DocumentBuilder::Text::Prose) {
        builder.append(text, ++line, kind);
        builder.endBlock();
    };
    builder.startHeading(1);
    add(name);
    // As code, it stays one sentence whatever names it has.
    add(account.claim, DocumentBuilder::Text::Code);
    builder.startHeading(2);
    add(u"How it was found"_s);
    add(u"It was proposed by %1, and verified in round %2."_s.arg(report.best()->storedProposer,
                                                                  QString::number(report.rounds.size())));
    std::ranges::for_each(account.grounds, add);
    return builder.finish(SourceKind::Paragraphs);
}

Result<> checkBlindness(const View& view, const std::vector<Id>& documents)
{
    for (const Id& id : documents) {
        const int index = view.indexOf(id);
        if (index >= 0 && view.reviewers().size() > 1 && !view.documents()[index].roster().allFinished()) {
            return Error{ErrorCode::BadInput,
                         tr("This draws on your blind pass of %1. Save it once all have finished that document.")
                             .arg(view.documents()[index].name())};
        }
    }
    return Done{};
}

/// Without the sentences that were put into the user's language. The ending and the counts say the same.
Json storedFormOf(const Report& report)
{
    Json json = toJson(report);
    json.erase("explanation");
    for (size_t index = 0; index < report.rounds.size(); ++index) {
        Json& round = json["rounds"][index];
        round["proposer"] = report.rounds[index].storedProposer;
        round.erase("feedback");
    }
    return json;
}

} // namespace

Result<Saving> save(const Workspace& workspace, const Task& task, const Report& report, const QString& name)
{
    if (!report.isFound()) {
        return Error{ErrorCode::BadInput, tr("Only a verified result can be saved.")};
    }
    const View& view = workspace.view();
    const QString& result = report.best()->candidate;
    const Account account = accountOf(task, result);
    // Two copies of a project must not give different results one name.
    const QString mark = Id::ofContent(result.toUtf8() + account.inputs).toString().left(4);
    Saving saving{.name = unusedName(view,
                                     name.trimmed().isEmpty()
                                         ? u"%1 #%2"_s.arg(account.name.simplified().left(longestName), mark)
                                         : name.trimmed())};
    for (const auto& checked : {checkName(saving.name), checkBlindness(view, account.documents)}) {
        if (!checked) {
            return checked.error();
        }
    }
    const Document document = documentOf(saving.name, account, report);
    Change& change = saving.change = workspace.addition(saving.name, document);
    const Id id = change.events.front().document;
    const Id version = change.events.front().version;
    // Nobody can be asked to write it blind.
    change.append(setMode(view, id, ReviewMode::Assisted));
    const Json record = {{"kind", kindName(task.kind())},
                         {"result", result},
                         {"inputs", change.store(account.inputs).toString()},
                         {"report", change.store(dumpJson(storedFormOf(report))).toString()}};
    const auto subject = [&](const QString& word) { return Id::named({word, id.toString(), result}); };
    change.events.push_back(
        {.kind = Kind::Discovery, .subject = subject(u"discovery"_s), .document = id, .body = dumpJson(record)});
    change.events.push_back({.kind = Kind::Proposal,
                             .subject = subject(u"discovered"_s),
                             .document = id,
                             .version = version,
                             .spans = {document.sentences.front().span},
                             .run = u"Discover"_s,
                             .body = dumpJson(core::toJson(account.specification))});
    return saving;
}

} // namespace core::discovery
