#include "app/crosscheck/matchdialogs.h"

#include "app/dialogs/formdialog.h"
#include "core/base/text.h"
#include "core/review/atoms.h"
#include "widgets/controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QListWidget>

namespace app {
namespace {

using namespace core;

constexpr int maxLetters = 70;
constexpr size_t maxEvident = 5;

QString briefly(const Atom& atom)
{
    const QString text = atom.meaning.isEmpty() ? atom.name : u"%1 (%2)"_s.arg(atom.name, atom.meaning);
    return text.size() > maxLetters ? text.left(maxLetters) + u'…' : text;
}

bool prefersOurs(const Strangers& strangers)
{
    return std::ranges::any_of(strangers.ours, isDescriptive, &Atom::name);
}

} // namespace

std::vector<Match> evidentMatches(const Strangers& strangers)
{
    std::vector<Match> matches;
    for (const Atom& their : strangers.theirs) {
        if (const Atom* our = findAtom(strangers.ours, strangers.likely.value(their.name))) {
            matches.push_back(prefersOurs(strangers) ? matchOf(*our, their) : matchOf(their, *our));
        }
    }
    const bool complete = matches.size() == std::min(strangers.ours.size(), strangers.theirs.size());
    return complete && matches.size() <= maxEvident ? matches : std::vector<Match>();
}

QString matchText(const Match& match)
{
    return u"%1  =  %2"_s.arg(briefly(match.from), briefly(match.to));
}

void askMatches(QWidget* parent, const Inquiry& inquiry,
                const std::function<Result<>(const std::vector<Match>&)>& submit)
{
    auto* dialog = new FormDialog(
        parent, FormDialog::tr("Are these the same?"),
        FormDialog::tr(
            "On the left are %1's names, and on the right %2's. A match holds in every formula of the project.")
            .arg(inquiry.second, inquiry.first),
        FormDialog::tr("Confirm"));
    const Strangers& strangers = inquiry.strangers;
    QStringList ours = {FormDialog::tr("Something else")};
    std::ranges::transform(strangers.ours, std::back_inserter(ours), briefly);
    QList<QComboBox*> choices;
    for (const Atom& theirs : strangers.theirs) {
        choices << dialog->addChoice({}, ours);
        QLabel* name = widgets::label(briefly(theirs));
        name->setWordWrap(false);
        dialog->form()->setWidget(dialog->form()->rowCount() - 1, QFormLayout::LabelRole, name);
        const Atom* likely = findAtom(strangers.ours, strangers.likely.value(theirs.name));
        choices.back()->setCurrentIndex(likely ? int(likely - strangers.ours.data()) + 1 : 0);
        choices.back()->setAccessibleName(theirs.name);
    }
    QComboBox* keep = dialog->addChoice(
        FormDialog::tr("&Keep"),
        {FormDialog::tr("%1's names").arg(inquiry.first), FormDialog::tr("%1's names").arg(inquiry.second)});
    keep->setCurrentIndex(prefersOurs(strangers) ? 0 : 1);
    keep->setToolTip(
        FormDialog::tr("A glossary name is kept before any other, and a descriptive name before a letter."));
    dialog->ask([=]() -> Result<> {
        std::vector<Match> matches;
        QSet<int> used;
        for (int index = 0; index < choices.size(); ++index) {
            if (const int choice = choices[index]->currentIndex(); choice > 0) {
                const Atom& our = strangers.ours[size_t(choice - 1)];
                const Atom& their = strangers.theirs[size_t(index)];
                matches.push_back(keep->currentIndex() == 0 ? matchOf(our, their) : matchOf(their, our));
                used << choice;
            }
        }
        if (used.size() < std::ssize(matches)) {
            return Error{ErrorCode::BadInput,
                         FormDialog::tr("Two names of one formula cannot both stand for the same thing.")};
        }
        return submit(matches);
    });
}

void showMatches(QWidget* parent, Session& session, const QString& key)
{
    const QList<Match> matches = session.glossary().matches().all();
    if (matches.isEmpty()) {
        tell(parent, FormDialog::tr("Matched names"),
             FormDialog::tr("No names have been matched. Press %1 on a disagreement to match two.").arg(key));
        return;
    }
    auto* dialog = new FormDialog(parent, FormDialog::tr("Matched names"),
                                  FormDialog::tr("Untick a match to take it back."), FormDialog::tr("Apply"));
    auto* list = new QListWidget;
    list->setAccessibleName(FormDialog::tr("Matched names"));
    for (const Match& match : matches) {
        auto* item = new QListWidgetItem(
            FormDialog::tr("%1 is %2, says %3").arg(briefly(match.from), briefly(match.to), match.event->author), list);
        item->setCheckState(Qt::Checked);
    }
    list->setCurrentRow(0);
    dialog->form()->addRow(list);
    dialog->resize(720, 380);
    dialog->ask([&session, list, matches] {
        Change change;
        for (int index = 0; index < matches.size(); ++index) {
            if (list->item(index)->checkState() == Qt::Unchecked) {
                change.events.push_back(withdrawalOf(*matches[index].event));
            }
        }
        return session.apply({FormDialog::tr("taking back matches")}, change);
    });
}

} // namespace app
