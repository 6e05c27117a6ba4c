#include "app/discover/proposerbar.h"

#include "app/dialogs/choicemenu.h"
#include "app/dialogs/formdialog.h"
#include "core/base/text.h"
#include "core/discovery/proposers.h"
#include "widgets/controls.h"
#include "widgets/pages/parts.h"
#include "widgets/pages/textfield.h"
#include "widgets/pages/toolrow.h"

#include <QAction>
#include <QBoxLayout>
#include <QFormLayout>
#include <QSpinBox>

namespace app {

using namespace core;
using namespace core::discovery;
using namespace widgets;

ProposerChoice::ProposerChoice(KeyRing& keys)
    : m_keys(keys)
    , m_searchLimits(usualLimits(Provider::Rules))
    , m_modelLimits(usualLimits(Provider::OpenAi))
{
}

QString ProposerChoice::name() const
{
    return proposerName(m_endpoint);
}

QString ProposerChoice::activity() const
{
    return isModel() ? tr("Asking %1…").arg(name()) : tr("Searching…");
}

void ProposerChoice::useSearch()
{
    m_endpoint = {.provider = Provider::Rules};
    emit changed();
}

void ProposerChoice::askModel(QWidget* parent)
{
    auto* dialog = new FormDialog(parent, tr("A model as the proposer"),
                                  tr("When you start, the tab's inputs and each counterexample go to this model and "
                                     "nowhere else. What it offers is verified on this machine."),
                                  tr("Use it"));
    auto* chooser = new ModelChooser(m_keys, ModelChooser::Offer::Models);
    dialog->form()->addRow(chooser);
    dialog->setMinimumWidth(640);
    chooser->setFocus();
    dialog->ask([this, chooser, parent]() -> Result<> {
        auto checked = chooser->checkReady();
        checked = checked ? checkEndpoint(chooser->endpoint()) : checked;
        if (checked) {
            chooser->remember(parent);
            m_endpoint = chooser->endpoint();
            emit changed();
        }
        return checked;
    });
}

void ProposerChoice::askLimits(QWidget* parent)
{
    auto* dialog = new FormDialog(parent, tr("Limits"),
                                  tr("The loop gives up on %1 at the first of these.").arg(name()), tr("Set"));
    LoopLimits& chosen = isModel() ? m_modelLimits : m_searchLimits;
    QSpinBox* seconds = spinBox(int(chosen.time / std::chrono::seconds(1)), 1, mostSeconds);
    QSpinBox* rounds = spinBox(chosen.rounds, 1, mostRounds);
    dialog->form()->addRow(tr("&Seconds"), seconds);
    dialog->form()->addRow(tr("&Rounds"), rounds);
    QSpinBox* tokens = nullptr;
    if (isModel()) {
        tokens = spinBox(int(chosen.tokens), 1, mostTokens);
        dialog->form()->addRow(tr("&Tokens"), tokens);
    }
    seconds->setFocus();
    seconds->selectAll();
    dialog->ask([this, &chosen, seconds, rounds, tokens]() -> Result<> {
        seconds->interpretText();
        chosen.time = std::chrono::seconds(seconds->value());
        chosen.rounds = rounds->value();
        chosen.tokens = tokens ? tokens->value() : chosen.tokens;
        emit changed();
        return Done{};
    });
}

ProposerBar::ProposerBar(ProposerChoice& choice, QAction* start, QAction* stop, const QString& example,
                         bool takesFormulas)
    : m_choice(choice)
    , m_summary(paragraph())
    , m_field(new TextField(tr("Enter verifies a candidate such as %1").arg(example)))
{
    constexpr int mostLines = 6;
    QAction* proposer = addAction(tr("Choose who proposes…"), Qt::Key_F3, this, &ProposerBar::choose);
    QAction* limits
        = addAction(tr("Change the proposer's limits…"), Qt::Key_F4, this, [this] { m_choice.askLimits(this); });
    QAction* type = addAction(tr("Type a candidate of my own"), Qt::Key_F2, this, [this] { m_field->setFocus(); });
    m_field->setAccessibleName(tr("A candidate of your own"));
    m_field->growUpTo(mostLines);
    if (takesFormulas) {
        m_field->colourAsFormulas();
    }
    setLayout(column(
        {toolRow({new ActionButton(start, tr("Start"), ActionButton::Look::Primary), new ActionButton(stop, tr("Stop")),
                  m_summary, quietButton(proposer, tr("Proposer")), quietButton(limits, tr("Limits"))},
                 8),
         boxed(row({m_field, quietButton(type, tr("Your own"))}, 8))},
        8));

    connect(&choice, &ProposerChoice::changed, this, &ProposerBar::showChoice);
    connect(m_field, &TextField::submitted, this, [this] {
        if (const QString text = m_field->toPlainText().trimmed(); !text.isEmpty()) {
            emit typed(text);
        }
    });
    showChoice();
}

void ProposerBar::choose()
{
    offerChoices(this, tr("Who proposes?"),
                 {{tr("The built-in search"), [this] { m_choice.useSearch(); }, !m_choice.isModel()},
                  {tr("A model…"), [this] { m_choice.askModel(this); }, m_choice.isModel()},
                  {tr("I type a candidate"), [this] { m_field->setFocus(); }}},
                 m_summary->mapToGlobal(m_summary->rect().bottomLeft()));
}

void ProposerBar::showChoice()
{
    const LoopLimits& limits = m_choice.limits();
    const auto seconds = limits.time / std::chrono::seconds(1);
    m_summary->setText(m_choice.isModel()
                           ? tr("With %1, for up to %2 rounds, %3 s and %4 tokens")
                                 .arg(m_choice.name(), QLocale().toString(limits.rounds),
                                      QLocale().toString(qint64(seconds)), QLocale().toString(limits.tokens))
                           : tr("With the built-in search, for up to %L1 s").arg(seconds));
}

} // namespace app
