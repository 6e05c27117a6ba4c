#include "tests/support/desk.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/documents/reader.h"
#include "core/project/courier.h"
#include "core/review/runs.h"

using namespace core;

Desk::Desk(const QString& markdown)
{
    sitDown(u"Ada"_s);
    addVersion(!markdown.isEmpty()
                   ? markdown
                   : u"# Pump\n\nThe pump starts within 3 seconds of a request. Then the valve opens.\n\n"
                     "The level never exceeds 2 m. An alarm stops the pump.\n\n"
                     "Clean the filter monthly. The lamp is lit while the pump runs.\n"_s);
}

Desk::Desk(Desk& sender, const QString& reviewer)
{
    must(writeProject(path(), must(Courier(sender.workspace()).packFor(reviewer))));
    sitDown(reviewer);
}

int Desk::mergeReviewOf(Desk& other)
{
    const QString file = other.path(u"review.txt"_s);
    must(writeReview(file, must(Courier(other.workspace()).packOwn())));
    return must(Courier(workspace()).merge(must(readParcel(file))));
}

QString Desk::write(const QString& name, const QByteArray& bytes) const
{
    must(writeFile(path(name), bytes));
    return path(name);
}

void Desk::sitDown(const QString& reviewer)
{
    close();
    m_workspace = must(Workspace::open(path(), Access::Create, reviewer));
    must(m_workspace->join());
}

Committed Desk::commit(Result<Change> change)
{
    return must(m_workspace->commit(std::move(change)));
}

void Desk::addVersion(const QString& markdown)
{
    commit(m_workspace->addition(u"manual"_s, must(parseDocument(markdown, DocumentFormat::Markdown))));
}

void Desk::propose(const QString& run, const Specification& specification)
{
    commit(RunWriter(run, u"import"_s).proposal(view(), document(), specification));
}

Committed Desk::decide(Kind verdict, const Specification& specification)
{
    return commit(core::decide(view(), glossary(), document(), {.verdict = verdict, .specification = specification}));
}

Committed Desk::accept(int sentence, const QString& formula, const std::vector<Atom>& atoms)
{
    return decide(Kind::Edit, {.sentences = {sentence}, .formulas = formula.split(u'\n'), .atoms = atoms});
}

Committed Desk::finish()
{
    return commit(core::finish(view(), document()));
}

Result<Import> Desk::import(const Party& party, const QByteArray& bytes)
{
    auto prepared = prepareImport(view(), 0, party, {write(u"input.txt"_s, bytes)});
    if (prepared) {
        commit(prepared->change);
    }
    return prepared;
}

Export Desk::exported(const Party& party)
{
    return must(exportOf(*m_workspace, party, {0}));
}
