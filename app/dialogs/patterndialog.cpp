#include "app/dialogs/patterndialog.h"

#include "app/dialogs/formdialog.h"
#include "core/base/text.h"
#include "core/insight/patterns.h"
#include "core/logic/edit.h"
#include "core/review/analysis.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QFormLayout>
#include <QLineEdit>

namespace app {
namespace {

using namespace core;
using namespace widgets;

/// A choice from a menu, with a field for each blank of what is chosen.
class MenuRows {
public:
    template <typename Kind>
    MenuRows(QFormLayout* form, const QString& name, const std::vector<insight::MenuItem<Kind>>& menu,
             const QStringList& words, const std::function<void()>& changed)
        : m_form(form)
    {
        form->addRow(name, m_choice);
        for (const auto& item : menu) {
            m_choice->addItem(u"%1: %2"_s.arg(item.label, item.description));
            m_blanks.push_back(item.blanks);
            while (m_fields.size() < item.blanks.size()) {
                QLineEdit* field = m_fields.emplace_back(new QLineEdit);
                field->setFont(formulaFont());
                field->setCompleter(new QCompleter(words, field));
                field->completer()->setCompletionMode(QCompleter::InlineCompletion);
                form->addRow(new QLabel, field);
                QObject::connect(field, &QLineEdit::textChanged, form, changed);
            }
        }
        QObject::connect(m_choice, &QComboBox::currentIndexChanged, form, [this, changed] {
            showBlanks();
            changed();
        });
        showBlanks();
    }

    int choice() const { return m_choice->currentIndex(); }

    QStringList texts() const
    {
        QStringList all;
        std::ranges::transform(m_fields, std::back_inserter(all), &QLineEdit::text);
        return all.first(std::ssize(m_blanks[size_t(choice())]));
    }

private:
    void showBlanks()
    {
        const auto& blanks = m_blanks[size_t(choice())];
        for (size_t index = 0; index < m_fields.size(); ++index) {
            m_form->setRowVisible(m_fields[index], index < blanks.size());
            if (index < blanks.size()) {
                static_cast<QLabel*>(m_form->labelForField(m_fields[index]))->setText(blanks[index].label);
                m_fields[index]->setAccessibleName(blanks[index].label);
                m_fields[index]->setPlaceholderText(blanks[index].example);
            }
        }
    }

    QFormLayout* m_form;
    QComboBox* m_choice = new QComboBox;
    std::vector<std::vector<insight::Slot>> m_blanks;
    std::vector<QLineEdit*> m_fields;
};

QStringList spellingsOf(const std::vector<Atom>& names)
{
    QStringList words;
    for (const Atom& atom : names) {
        words << logic::spelledName(atom.name);
    }
    words.removeDuplicates();
    words.sort(); // A name comes before those that begin with it, and so is not completed into one of them.
    return words;
}

class PatternDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(PatternDialog)

public:
    PatternDialog(QWidget* parent, const std::vector<Atom>& names, logic::TimeSettings time, bool hasFormulas)
        : FormDialog(parent, tr("Write from a pattern"), tr("Fill each blank with a name or a comparison."),
                     tr("Use this formula"))
        , m_names(names)
        , m_time(std::move(time))
        , m_pattern(form(), tr("&Pattern"), insight::patternMenu(), spellingsOf(names), [this] { preview(); })
        , m_scope(form(), tr("&Scope"), insight::scopeMenu(), spellingsOf(names), [this] { preview(); })
    {
        m_formula->setFont(formulaFont());
        m_reading->setMinimumHeight(3 * fontMetrics().height());
        m_reading->setAlignment(Qt::AlignTop);
        m_keep->setText(tr("&Keep the card's formulas, and add this one"));
        form()->addRow(tr("Formula"), m_formula);
        form()->addRow(QString(), m_reading);
        form()->addRow(QString(), m_keep);
        form()->setRowVisible(m_keep, hasFormulas);
        resize(680, 440);
        preview();
    }

    Result<QString> formula() const
    {
        return writePattern(insight::Pattern(m_pattern.choice()), m_pattern.texts(), insight::Scope(m_scope.choice()),
                            m_scope.texts());
    }

    bool replaces() const { return !m_keep->isChecked(); }

private:
    void preview()
    {
        const auto written = formula();
        m_formula->setText(written ? *written : u"…"_s);
        m_reading->setText(written ? readingsOf({.formulas = {*written}, .atoms = m_names}, m_time).front()
                                   : written.error().message);
    }

    std::vector<Atom> m_names;
    logic::TimeSettings m_time;
    MenuRows m_pattern;
    MenuRows m_scope;
    QLabel* m_formula = label();
    QLabel* m_reading = label({}, LabelRole::Muted);
    QCheckBox* m_keep = new QCheckBox;
};

} // namespace

void choosePattern(QWidget* parent, const std::vector<Atom>& names, const logic::TimeSettings& time, bool hasFormulas,
                   const std::function<void(const QString&, bool)>& then)
{
    auto* dialog = new PatternDialog(parent, names, time, hasFormulas);
    dialog->ask([dialog, then]() -> Result<> {
        const auto formula = dialog->formula();
        if (!formula) {
            return formula.error();
        }
        then(*formula, dialog->replaces());
        return Done{};
    });
}

} // namespace app
