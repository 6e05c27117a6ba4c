#pragma once

#include "core/base/specification.h"
#include "core/logic/glossary.h"

/// Generated manuals with varied requirements, the names that those use, and logs of those names. The same size always
/// gives the same corpus.
class Corpus {
public:
    static constexpr int sentencesInManual = 100;

    /// How a model or a reviewer writes a requirement's formula.
    enum class Wording { Right, Equivalent, Stricter, WithoutAlways, Letters, OtherCategory, Malformed };

    /// It has a name for every 25 sentences.
    explicit Corpus(int sentences);

    int manuals() const { return m_manuals; }
    static QString manualName(int manual);
    const std::vector<core::logic::Entry>& names() const { return m_names; }

    QString sentence(int manual, int index) const;
    QString markdown(int manual) const;

    /// Whether the sentence is a requirement, as about half are.
    static bool isRequirement(int manual, int index);
    /// Any sentence has a formula, so that a model can mark one wrongly.
    core::Specification specification(int manual, int index, Wording wording = Wording::Right) const;

    /// CSV with a row a second, and a column for each of the first names.
    QByteArray log(int rows, int columns, quint32 seed) const;

private:
    struct Filled;
    Filled fill(int manual, int index) const;

    int m_manuals;
    std::vector<core::logic::Entry> m_names;
};

/// Makes a project of a corpus, late in its review. It has the glossary, two logs, the runs "model-1" to "model-3" and
/// the releases "v1" and "v2". "Ada" and "Ben" have finished all but the first tenth of the manuals, and dispute about
/// a third of what they marked.
void generateLibrary(const QString& path, const Corpus& corpus);
