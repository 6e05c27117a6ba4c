#include "app/formulatools.h"

#include "app/dialogs/bulkdialog.h"
#include "app/dialogs/choicemenu.h"
#include "app/dialogs/entrydialog.h"
#include "app/dialogs/patterndialog.h"
#include "app/dialogs/settingsdialogs.h"
#include "app/documents/scopeoffers.h"
#include "core/base/text.h"
#include "core/insight/names.h"
#include "core/review/atoms.h"
#include "core/review/glossaryedits.h"
#include "core/review/premises.h"
#include "widgets/atomtable.h"
#include "widgets/keyhints.h"

namespace app {

using namespace core;

FormulaTools::FormulaTools(Session& session, Navigator& navigator, CardEditor& editor, const CardPane& pane,
                           Actions& actions)
    : m_session(session)
    , m_navigator(navigator)
    , m_editor(editor)
    , m_view(pane.view())
    , m_addScope(actions[Command::AddScope])
{
    actions.on(Command::NameLetters, this, [this] {
        const Specification named = withDescriptiveNames(m_editor.specification(), m_session.glossary());
        if (named == m_editor.specification()) {
            m_view->showRefusal(tr("No letter here has a meaning to make a name from."));
        } else {
            m_editor.revise(tr("naming the letters"), named);
        }
    });
    actions.on(Command::LinkNames, this, &FormulaTools::chooseName);
    actions.on(Command::Pattern, this, &FormulaTools::writeFromPattern);
    actions.on(Command::AddScope, this, &FormulaTools::chooseScope);
    actions.on(Command::ScopeAll, this, &FormulaTools::scopeAll);
    actions.on(Command::SetScope, this, [this] { editScope([] { }); });
    connect(m_view->atoms(), &widgets::AtomTable::linkRequested, this, &FormulaTools::chooseLink);
    connect(&pane.checker(), &CardChecker::declarationWanted, this, &FormulaTools::declare);
    connect(&pane.checker(), &CardChecker::fixAllWanted, this, [this](insight::Code code) {
        previewAll(tr("Fix on every open card: %1").arg(codeLabel(code)), fixingAll(code, m_session.glossary()), {});
    });
}

void FormulaTools::chooseName()
{
    std::vector<Choice> choices;
    for (const Atom& atom : atomsInUse(m_editor.specification(), {})) {
        choices.push_back(
            {atom.name, [this, atom] { chooseLink(atom.name); }, m_session.glossary().entryOf(atom) != nullptr});
    }
    if (choices.empty()) {
        m_view->showRefusal(tr("This card has no names to link."));
    }
    offerChoices(m_view, tr("Which name?"), choices);
}

void FormulaTools::chooseLink(const QString& name, std::optional<QPoint> at)
{
    const Glossary& glossary = m_session.glossary();
    const Specification& specification = m_editor.specification();
    const Atom* found = findAtom(specification.atoms, name);
    const Atom atom = found ? *found : Atom{name};
    const logic::Entry* linked = glossary.entryOf(atom);

    logic::Entry own = linked
        ? *linked
        : insight::suggestedEntry(atom, parseAll(specification.formulas).value_or(std::vector<logic::Formula>()),
                                  glossary.contextOf(specification.atoms));
    own.meaning = linked ? own.meaning : atom.meaning;
    std::vector<Choice> choices
        = {{linked ? tr("Edit its entry…") : tr("Add it to the glossary…"), [this, own] { declare(own); }}};
    for (const logic::Entry& entry : insight::similarEntries(name, atom.meaning, glossary.context().glossary)) {
        if (!linked || entry.id != linked->id) {
            choices.push_back({tr("Use %1: %2").arg(entry.name, entry.meaning.left(60)),
                               [this, name, entry] { link(name, entry, false); }});
        }
    }
    offerChoices(m_view, name, choices, at);
}

void FormulaTools::link(const QString& name, const logic::Entry& entry, bool continues)
{
    m_editor.revise(tr("linking %1").arg(name), withAtomsReplaced(m_editor.specification(), {{name, atomFor(entry)}}),
                    continues);
}

void FormulaTools::declare(const logic::Entry& entry)
{
    logic::Entry shown = withAllValues(m_session.view(), m_session.glossary(), entry);
    if (const Atom* atom = findAtom(m_editor.specification().atoms, entry.name); atom && shown.meaning.isEmpty()) {
        shown.meaning = atom->meaning;
    }
    if (shown.id.isEmpty() && !isDescriptive(shown.name)) {
        const QString better = insight::nameForMeaning(shown.meaning, m_session.glossary().context().glossary.keys());
        shown.name = better.isEmpty() ? shown.name : better;
    }
    if (!m_editor.flush()) {
        return;
    }
    editEntry(m_view, shown, [this, name = entry.name](const logic::Entry& edited) {
        const auto change = defineEntry(m_session.view(), m_session.glossary(), edited, m_navigator.record().id());
        auto applied = m_session.apply(m_editor.edit(tr("the entry %1").arg(edited.name)), change);
        if (applied && edited.id.isEmpty() && findAtom(m_editor.specification().atoms, name)) {
            link(name, *m_session.glossary().find(change->events.front().subject.toString()), true);
        }
        return applied;
    });
}

void FormulaTools::writeFromPattern()
{
    std::vector<Atom> names = m_editor.specification().atoms;
    std::ranges::transform(m_session.glossary().entries(), std::back_inserter(names), atomFor);
    choosePattern(m_view, names, m_session.glossary().time(), !m_editor.specification().formulas.isEmpty(),
                  [this](const QString& formula, bool replaces) {
                      Specification specification = m_editor.specification();
                      specification.formulas = (replaces ? QStringList() : specification.formulas) << formula;
                      m_editor.revise(tr("the pattern"), specification);
                  });
}

Specification FormulaTools::scope() const
{
    return scopeOf(m_session.view(), m_session.glossary(), m_navigator.record());
}

void FormulaTools::editScope(const std::function<void()>& then)
{
    const Specification now = scope();
    askScope(m_view, widgets::keyFor(m_addScope), now.formulas.value(0),
             now.atoms.size() == 1 ? now.atoms.front().meaning : QString(),
             [this, then](const QString& condition, const QString& meaning) {
                 auto applied = m_session.apply(
                     {tr("the scope")},
                     setScope(m_session.view(), m_session.glossary(), m_navigator.record(), condition, meaning));
                 if (applied && !scope().formulas.isEmpty()) {
                     QMetaObject::invokeMethod(this, then, Qt::QueuedConnection);
                 }
                 return applied;
             });
}

void FormulaTools::chooseScope()
{
    const Specification& specification = m_editor.specification();
    if (specification.formulas.isEmpty()) {
        m_view->showRefusal(tr("Write a formula first. The scope then goes around it."));
        return;
    }
    const Specification whole = scope();
    if (!whole.formulas.isEmpty()) {
        if (const auto scoped = withinScope(specification, whole);
            !scoped || scoped->formulas != specification.formulas) {
            addScope(whole);
            return;
        }
    }
    std::vector<Choice> choices;
    for (const Specification& offer :
         scopeOffers(m_session.view(), m_session.glossary(), m_navigator.record(), specification)) {
        const QString meaning = offer.atoms.size() == 1 ? offer.atoms.front().meaning.left(60) : QString();
        choices.push_back(
            {meaning.isEmpty() ? offer.formulas.front() : u"%1: %2"_s.arg(offer.formulas.front(), meaning),
             [this, offer] { addScope(offer); }});
    }
    if (choices.empty() && !whole.formulas.isEmpty()) {
        m_view->showRefusal(tr("The formula has the document's scope already."));
        return;
    }
    choices.push_back({tr("A scope for the whole document…"), [this] { editScope([this] { addScope(scope()); }); }});
    offerChoices(m_view, tr("When does it apply?"), choices);
}

void FormulaTools::addScope(const Specification& scope)
{
    if (const auto scoped = withinScope(m_editor.specification(), scope)) {
        m_editor.revise(tr("adding the scope"), *scoped);
    } else {
        m_view->showRefusal(scoped.error().message);
    }
}

void FormulaTools::scopeAll()
{
    if (scope().formulas.isEmpty()) {
        editScope([this] { scopeAll(); });
        return;
    }
    const auto rewrite = [scope = scope()](const Specification& specification, const DocumentRecord&) {
        const auto scoped = withinScope(specification, scope);
        return scoped ? std::optional(*scoped) : std::nullopt;
    };
    previewAll(tr("Add the scope on every open card of this document"), rewrite, m_navigator.document());
}

void FormulaTools::previewAll(const QString& title, const Rewrite& rewrite, std::optional<int> document)
{
    if (m_editor.flush()) {
        previewBulkEdit(m_view, title, m_session, rewrite, document);
    }
}

} // namespace app
