#include "core/drafting/drafter.h"

#include "core/base/text.h"
#include "core/documents/words.h"
#include "core/drafting/cues.h"
#include "core/drafting/draft.h"
#include "core/drafting/phrase.h"
#include "core/drafting/revisions.h"
#include "core/insight/words.h"
#include "core/logic/edit.h"

namespace core {
namespace {

using namespace drafting;

/// A sentence without its list number. Of a table's row it is the longest cell, as the others hold ids and the like.
QString statementIn(QStringView sentence)
{
    const auto cells = sentence.split(cellSeparator);
    return words::withoutListMarker(std::ranges::max(cells, {}, &QStringView::size).toString()).trimmed();
}

/// What to put before each item of the list that a sentence opens, as in "On a fault the pump shall:". Empty if the
/// items stand alone.
QString leadIn(const QString& sentence)
{
    static const auto awaitsVerb = pattern(uR"(\b(?:shall|must|will|should)(?: not)?:$)");
    static const auto conditionAlone
        = pattern(uR"(^(?:if|when|whenever|while|once)\b(?!.*\b(?:shall|must|will)\b).*:$)");
    if (!sentence.endsWith(u':')) {
        return {};
    }
    if (sentence.contains(awaitsVerb)) {
        return sentence.chopped(1) + u' ';
    }
    return sentence.contains(conditionAlone) ? sentence.chopped(1) + ", "_L1 : QString();
}

/// Each sentence as it reads with the lead-in of its list.
QStringList statementsOf(const Document& document)
{
    QStringList statements;
    QString lead;
    int leadLevel = 0;
    for (const Sentence& sentence : document.sentences) {
        const Block& around = document.blockOf(sentence);
        const QString statement = statementIn(sentence.span.in(document.text));
        if (around.level <= leadLevel) {
            lead.clear();
        }
        const bool opensItem = around.kind == BlockKind::ListItem && around.span.begin == sentence.span.begin;
        statements.append(opensItem && !lead.isEmpty() ? lead + uncapitalised(statement) : statement);
        if (const QString next = leadIn(statements.back()); !next.isEmpty()) {
            lead = next;
            leadLevel = around.level;
        }
    }
    return statements;
}

/// Keeps one name to one meaning throughout a document, since a name holds only some words of its meaning.
class Names {
public:
    void tellApart(Specification& draft)
    {
        QHash<QString, QString> renamed;
        for (Atom& atom : draft.atoms) {
            QString& name = m_byMeaning[atom.meaning];
            if (name.isEmpty()) {
                name = atom.name;
                for (int& number = m_lastNumbers[atom.name]; m_taken.contains(name);) {
                    number = std::max(number + 1, 2);
                    name = atom.name + u'_' + QString::number(number);
                }
                m_taken.insert(name);
            }
            if (name != atom.name && !insight::looksLikeParameter(atom.name)) {
                renamed.insert(std::exchange(atom.name, name), name);
            }
        }
        if (!renamed.isEmpty()) {
            draft.formulas = {logic::renameAtoms(draft.formulas.front(), renamed)};
        }
    }

private:
    QHash<QString, QString> m_byMeaning;
    QHash<QString, int> m_lastNumbers;
    QSet<QString> m_taken;
};

} // namespace

std::vector<Specification> draftByRules(const Document& document)
{
    const QStringList statements = statementsOf(document);
    std::vector<Specification> specifications;
    Names names;
    const std::vector<bool> isRecord = recordsRevisions(document);
    for (const int sentence : markedAmong(statements)) {
        if (isRecord[size_t(sentence)]) {
            continue;
        }
        Specification specification = draftOf(statements[sentence]);
        names.tellApart(specification);
        specification.sentences = {sentence};
        specification.category = categoryOf(statements[sentence]);
        specifications.push_back(std::move(specification));
    }
    return specifications;
}

} // namespace core
