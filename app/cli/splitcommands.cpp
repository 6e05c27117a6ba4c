#include "app/cli/splitcommands.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/documents/resplit.h"
#include "core/interchange/adding.h"
#include "core/interchange/exporting.h"

namespace cli {
namespace {

using namespace core;

struct Options : Common {
    std::optional<QString> document;
    QString sentence;
    QStringList sentences;
    QString before;
};

/// The indexes that "3.2" names, or "3" for a whole section, or a requirement's id.
Result<std::vector<int>> sentencesNamed(const Document& document, const std::vector<Sentence>& among,
                                        const QString& name)
{
    std::vector<int> numbered;
    std::vector<int> labelled;
    for (int index = 0; index < std::ssize(among); ++index) {
        const Sentence& each = among[size_t(index)];
        const QString section = QString::number(document.sections[size_t(each.section)].id);
        if (name == section || name == section + u'.' + QString::number(each.id)) {
            numbered.push_back(index);
        } else if (!name.isEmpty() && name == document.blockOf(each).label.in(document.text)) {
            labelled.push_back(index);
        }
    }
    if (numbered.empty() && labelled.empty()) {
        return Error{
            ErrorCode::NotFound,
            tr("There is no sentence \"%1\" here. `sentences PROJECT` lists them, and which are excluded.").arg(name)};
    }
    return numbered.empty() ? labelled : numbered;
}

Result<int> oneSentence(const Document& document, const QString& name)
{
    const auto found = sentencesNamed(document, document.sentences, name);
    if (found && found->size() > 1) {
        return Error{ErrorCode::BadInput, tr("\"%1\" names several sentences. Name one, as in 3.2.").arg(name)};
    }
    return found ? Result<int>(found->front()) : found.error();
}

Outcome change(const Options& options, const std::function<Result<Document>(const Document&)>& edit)
{
    auto workspace = Workspace::open(options.project, Access::Write, options.reviewer.value_or(QString()));
    const auto record = workspace ? chosenDocument(workspace->view(), options.document) : workspace.error();
    if (!record) {
        return record.error();
    }
    const QString name = (*record)->name();
    const auto edited = edit((*record)->content());
    if (const auto committed = workspace->commit(resplit(*workspace, **record, edited)); !committed) {
        return committed.error();
    }
    if (options.json) {
        printJson({{"name", name}, {"sentences", edited->sentences.size()}, {"excluded", edited->excluded.size()}});
    } else {
        print(tr("%1: %2, and %3 excluded")
                  .arg(name, counted(edited->sentenceCount(), tr("%1 sentence"), tr("%1 sentences")),
                       QString::number(edited->excluded.size())));
    }
    return Exit::Done;
}

Outcome split(const Options& options)
{
    return change(options, [&](const Document& document) -> Result<Document> {
        const auto sentence = oneSentence(document, options.sentence);
        if (!sentence) {
            return sentence.error();
        }
        const QString text = document.sentenceText(*sentence).toString().replace(u'\n', u' ');
        if (text.count(options.before) != 1) {
            return Error{ErrorCode::BadInput,
                         tr("\"%1\" must occur exactly once in the sentence: %2").arg(options.before, text)};
        }
        return splitSentence(document, *sentence, int(text.indexOf(options.before)));
    });
}

Outcome join(const Options& options)
{
    return change(options, [&](const Document& document) {
        const auto sentence = oneSentence(document, options.sentence);
        return sentence ? joinWithNext(document, *sentence) : sentence.error();
    });
}

template <bool Excluded>
Outcome exclude(const Options& options)
{
    return change(options, [&](const Document& document) -> Result<Document> {
        const std::vector<Sentence> all = allSentences(document);
        std::vector<bool> flags = exclusionsOf(document);
        for (const QString& name : options.sentences) {
            const auto found = sentencesNamed(document, all, name);
            if (!found) {
                return found.error();
            }
            for (const int index : *found) {
                flags[size_t(index)] = Excluded;
            }
        }
        return withExclusions(document, flags);
    });
}

} // namespace

Result<const DocumentRecord*> chosenDocument(const View& view, const std::optional<QString>& name)
{
    if (!name && view.documents().size() != 1) {
        return Error{ErrorCode::BadInput,
                     tr("The project has %1 documents. Name one with --document.").arg(view.documents().size())};
    }
    const auto index = name ? findDocument(view, *name) : 0;
    return index ? Result<const DocumentRecord*>(&view.documents()[*index]) : index.error();
}

void addSplitCommands(Program& program)
{
    const auto declare = [&](const char* name, Outcome (*handler)(const Options&), const QString& help) {
        const auto added = program.add(name, handler, help);
        added.first.onProject();
        added.first.text("--document", added.second.document, tr("Which document, if there are several"));
        return added;
    };
    const QString one = tr("Its section and number, such as 3.2, as `sentences PROJECT` lists them");
    const QString several = tr("Sentences such as 3.2, whole sections such as 3, or requirement ids");

    const auto [splitting, cut] = declare("split", split, tr("Make two sentences of one"));
    splitting.text("SENTENCE", cut.sentence, one).required();
    splitting.text("--before", cut.before, tr("The words that the second sentence starts with")).required();

    const auto [joining, joined] = declare("join", join, tr("Make one sentence of one and the next"));
    joining.text("SENTENCE", joined.sentence, one).required();

    const auto [excluding, out] = declare("exclude", exclude<true>, tr("Leave sentences out of the review"));
    excluding.texts("SENTENCE", out.sentences, several).required();

    const auto [including, in]
        = declare("include", exclude<false>, tr("Bring excluded sentences back, with their decisions"));
    including.texts("SENTENCE", in.sentences, several).required();
}

} // namespace cli
