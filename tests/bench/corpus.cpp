#include "tests/bench/corpus.h"

#include "core/base/text.h"

#include <QRandomGenerator>

#include <span>

using namespace core;

namespace {

/// Names come in groups of three Booleans, a number and an enumeration.
constexpr int namesInGroup = 5;
/// A manual uses its own group of names, and those next to it.
constexpr int groupsInManual = 3;

struct Form {
    const char* sentence;
    const char* trigger;
    const char* response;
    Category category;
};

/// {a}, {b} and {c} are Booleans, {x} is a number, {m} a mode, {n} a limit and {t} a time.
constexpr std::array forms = std::to_array<Form>({
    {"When {a}, {b} within {t} seconds.", "{a}", "F[0,{t}s] {b}", Category::PostAction},
    {"While {a}, {x} must stay below {n}.", "{a}", "{x} < {n}", Category::SystemConstraint},
    {"If {x} exceeds {n} and {a}, {m} changes to SAFE.", "{x} > {n} ∧ {a}", "X({m} = SAFE)", Category::StateTransition},
    {"Once {a}, {b} until {c}.", "{a}", "({b} U {c})", Category::StateChange},
    {"Unless {a} was so before, {m} is never RUN.", "{m} = RUN", "O {a}", Category::SystemConstraint},
    {"After {a} for {t} seconds, {b}, and {m} returns to IDLE sooner or later.", "H[0,{t}s] {a}",
     "({b} ∧ F({m} = IDLE))", Category::StateTransition},
    {"As soon as {a} ceases, {x} is held between 1 and {n} for {t} seconds.", "Y {a} ∧ ¬{a}",
     "G[0,{t}s](1 ≤ {x} ≤ {n})", Category::PostAction},
    {"Whenever {a} or {b}, the operator sees that {c} in the end.", "{a} ∨ {b}", "F {c}", Category::StateChange},
    {"It shall not happen that {a} and {b} at once, except where {m} is SAFE.", "{a} ∧ {b}", "{m} = SAFE",
     Category::SystemConstraint},
});

constexpr std::array remarks = {
    "Section {n} of the maintenance plan says how to tell whether {a}.",
    "For example, {x} was about {n} during the acceptance trials.",
    "Technicians should note {m} in the log book every {t} days.",
    "The wiring diagram (sheet {n}) shows the sensor that reports whether {b}, e.g. on the left panel.",
    "Older units lack this feature.",
};

QRandomGenerator randomFor(int manual, int index, quint32 purpose)
{
    const std::array seed = {quint32(manual), quint32(index), purpose};
    return {seed.data(), seed.size()};
}

logic::Entry nameAt(int index)
{
    constexpr std::array parts = {"pump"_L1, "valve"_L1, "heater"_L1, "conveyor"_L1, "crane"_L1, "mixer"_L1, "fan"_L1};
    constexpr std::array states = {"running"_L1, "blocked"_L1, "armed"_L1, "load"_L1, "mode"_L1};
    const int group = index / namesInGroup;
    const QString part = u"%1 %2"_s.arg(parts.at(size_t(group) % parts.size())).arg(group);
    const QString state = states.at(size_t(index % namesInGroup));
    logic::Entry entry{.name = QString(part + u'_' + state).replace(u' ', u'_'), .meaning = part + " is "_L1 + state};
    if (index % namesInGroup >= 3) {
        entry.kind = state == "load"_L1 ? logic::NameKind::Number : logic::NameKind::Enumeration;
        entry.meaning = u"the %1 of %2"_s.arg(state, part);
        entry.values = state == "load"_L1 ? QStringList() : QStringList{u"IDLE"_s, u"RUN"_s, u"SAFE"_s};
    }
    return entry;
}

} // namespace

/// A form, and what goes into its gaps.
struct Corpus::Filled {
    const Form* form = nullptr;
    const char* remark = nullptr;
    QMap<QString, Atom> atoms;
    int limit = 0;
    int seconds = 0;

    QString in(QString text, QString Atom::* word) const
    {
        for (const auto [gap, atom] : atoms.asKeyValueRange()) {
            text.replace(gap, atom.*word);
        }
        return text.replace("{n}"_L1, QString::number(limit)).replace("{t}"_L1, QString::number(seconds));
    }
};

Corpus::Corpus(int sentences)
    : m_manuals(sentences / sentencesInManual)
{
    for (int index = 0; index < std::max(sentences / 25, groupsInManual * namesInGroup); ++index) {
        m_names.push_back(nameAt(index));
    }
}

QString Corpus::manualName(int manual)
{
    return u"manual-%1"_s.arg(manual + 1, 3, 10, QChar(u'0'));
}

bool Corpus::isRequirement(int manual, int index)
{
    return randomFor(manual, index, 0).bounded(2) == 0;
}

Corpus::Filled Corpus::fill(int manual, int index) const
{
    QRandomGenerator random = randomFor(manual, index, 1);
    Filled filled{&forms.at(random.bounded(quint32(forms.size()))),
                  remarks.at(random.bounded(quint32(remarks.size()))),
                  {},
                  random.bounded(20, 400),
                  random.bounded(2, 30)};
    const int groups = int(m_names.size()) / namesInGroup;
    const int turn = random.bounded(3);
    for (int gap = 0; gap < namesInGroup; ++gap) {
        const int group = (manual * groups / m_manuals + random.bounded(groupsInManual)) % groups;
        const int name = group * namesInGroup + (gap < 3 ? (gap + turn) % 3 : gap);
        const logic::Entry& entry = m_names.at(size_t(name));
        filled.atoms.insert(u"{%1}"_s.arg("abcxm"_L1[gap]), {entry.name, entry.meaning});
    }
    return filled;
}

QString Corpus::sentence(int manual, int index) const
{
    const Filled filled = fill(manual, index);
    return filled.in(QString::fromUtf8(isRequirement(manual, index) ? filled.form->sentence : filled.remark),
                     &Atom::meaning);
}

QString Corpus::markdown(int manual) const
{
    QString text = u"# Manual %1"_s.arg(manual + 1);
    for (int index = 0; index < sentencesInManual; ++index) {
        text += index % 20 == 0 ? u"\n\n## Part %1\n\n"_s.arg(index / 20 + 1) : (index % 5 == 0 ? u"\n\n"_s : u" "_s);
        text += sentence(manual, index);
    }
    return text;
}

Specification Corpus::specification(int manual, int index, Wording wording) const
{
    constexpr std::array frames
        = {"G(%1 → %2)", "G(¬(%1) ∨ %2)", "G(%1 → %2 ∧ X %2)", "%1 → %2", "G(%1 → %2)", "G(%1 → %2)", "G((%1 → %2)"};
    Filled filled = fill(manual, index);
    const QString formula = QString::fromUtf8(frames.at(size_t(wording)))
                                .arg(QString::fromUtf8(filled.form->trigger), QString::fromUtf8(filled.form->response));
    Specification said{{index}, filled.form->category};
    for (auto [gap, atom] : filled.atoms.asKeyValueRange()) {
        if (wording == Wording::Letters) {
            atom.name = gap == "{x}"_L1 ? u"V"_s : gap.sliced(1, 1).toUpper();
        }
        if (formula.contains(gap)) {
            said.atoms.push_back(atom);
        }
    }
    said.formulas = {filled.in(formula, &Atom::name)};
    if (wording == Wording::OtherCategory) {
        said.category = allCategories.at(size_t(said.category) % allCategories.size());
    }
    return said;
}

QByteArray Corpus::log(int rows, int columns, quint32 seed) const
{
    const auto logged = std::span(m_names).first(std::min(size_t(columns), m_names.size()));
    QRandomGenerator random(seed);
    QByteArray csv = "time";
    for (const logic::Entry& entry : logged) {
        csv += ',' + entry.name.toUtf8();
    }
    for (int row = 0; row < rows; ++row) {
        csv += '\n' + QByteArray::number(row);
        for (const logic::Entry& entry : logged) {
            csv += ',';
            csv += entry.values.isEmpty()
                ? QByteArray::number(random.bounded(entry.kind == logic::NameKind::Number ? 100 : 2))
                : entry.values[random.bounded(entry.values.size())].toUtf8();
        }
    }
    return csv + '\n';
}
