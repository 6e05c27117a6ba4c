#include "core/discovery/concepts/reasoner.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/discovery/concepts/factsyntax.h"
#include "core/reasoning/deadline.h"

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

#include <algorithm>
#include <csignal>
#include <sys/resource.h>

#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace core::concepts {

namespace {

constexpr rlim_t maxReasonerBytes = rlim_t(4) << 30;

QByteArray configurationFor(const Ontology& ontology)
{
    // With semantic branching, FaCT++ 1.6.5 fails an assertion of its own on unions of data ranges.
    return "[LeveLogger]\nfile = reasoning.log\nallowedLevel = 0\n[Query]\nTBox = kb\n[Tuning]\nuseSemanticBranching = "
        + QByteArray::number(ontology.dataProperties.size() == 0 ? 1 : 0) + '\n';
}

/// Reads Taxonomy.log, whose lines are `"c1" {2: "c0" "q0"} {1: "i3"}`: an entry, its parents and its children. Equal
/// entries are written `("c1"="q1")`, and are referred to by the first.
class Taxonomy {
public:
    Taxonomy(const QByteArray& log, const Ontology& ontology, size_t queryCount)
        : m_individualCount(ontology.individuals.size())
        , m_queryCount(int(queryCount))
        , m_classCount(ontology.classes.size())
        , m_vertexOf(m_individualCount + m_queryCount + m_classCount + 2, -1)
    {
        for (const QByteArray& line : log.split('\n')) {
            const std::vector<int> entries
                = namesIn(QByteArrayView(line).first(std::max<qsizetype>(0, line.indexOf('{'))));
            for (const int entry : entries) {
                m_vertexOf[entry] = int(m_vertices.size());
            }
            if (!entries.empty()) {
                m_vertices.push_back({entries, namesIn(QByteArrayView(line).sliced(line.lastIndexOf('{')))});
            }
        }
    }

    bool isComplete() const { return std::ranges::find(m_vertexOf, -1) == m_vertexOf.end(); }

    Entailments entailments(size_t members) const
    {
        Entailments result;
        for (int query = 0; query < m_queryCount; ++query) {
            result.queries.push_back(below(m_individualCount + query, members));
        }
        for (int name = 0; name < m_classCount; ++name) {
            result.classes.push_back(below(m_individualCount + m_queryCount + name, members));
        }
        for (int individual = 0; individual < m_individualCount; ++individual) {
            result.representatives.push_back(std::ranges::min(m_vertices[m_vertexOf[individual]].entries));
        }
        return result;
    }

private:
    struct Vertex {
        std::vector<int> entries;
        std::vector<int> children;
    };

    /// Entries are numbered: individuals, queries, classes, then TOP and BOTTOM.
    std::vector<int> namesIn(QByteArrayView text) const
    {
        const int top = int(m_vertexOf.size()) - 2;
        std::vector<int> entries;
        for (qsizetype open = text.indexOf('"'); open >= 0;) {
            const qsizetype close = text.indexOf('"', open + 1);
            if (close < open + 3) {
                break;
            }
            const int number = text.sliced(open + 2, close - open - 2).toInt();
            switch (text[open + 1]) {
            case 'i': entries.push_back(number); break;
            case 'q': entries.push_back(m_individualCount + number); break;
            case 'c': entries.push_back(m_individualCount + m_queryCount + number); break;
            case 'T': entries.push_back(top); break;
            case 'B': entries.push_back(top + 1); break;
            default: break;
            }
            open = text.indexOf('"', close + 1);
        }
        std::erase_if(entries, [&](int entry) { return size_t(entry) >= m_vertexOf.size(); });
        return entries;
    }

    NodeSet below(int entry, size_t members) const
    {
        NodeSet nodes(m_individualCount + members);
        std::vector<bool> isSeen(m_vertices.size());
        for (std::vector<int> open{entry}; !open.empty();) {
            const int vertex = m_vertexOf[open.back()];
            open.pop_back();
            if (isSeen[vertex]) {
                continue;
            }
            isSeen[vertex] = true;
            for (const size_t member : m_vertices[vertex].entries) {
                if (member < nodes.size()) {
                    insert(nodes, member);
                }
            }
            open.insert(open.end(), m_vertices[vertex].children.begin(), m_vertices[vertex].children.end());
        }
        return nodes;
    }

    int m_individualCount;
    int m_queryCount;
    int m_classCount;
    std::vector<int> m_vertexOf;
    std::vector<Vertex> m_vertices;
};

/// What FaCT++ printed.
Result<QByteArray> runIn(const QString& folder, const reasoning::Deadline& deadline)
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setChildProcessModifier([] {
#ifdef Q_OS_LINUX
        prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
        const rlimit memory{maxReasonerBytes, maxReasonerBytes};
        setrlimit(RLIMIT_AS, &memory);
    });
    process.start(u"FaCT++"_s, {u"job"_s}, QIODevice::ReadOnly);
    if (!process.waitForStarted()) {
        return Error{ErrorCode::Service,
                     tr("The reasoner FaCT++ could not be started. Debian's package fact++ installs it.")};
    }
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(20)) {
        if (deadline.expired()) {
            process.kill();
            process.waitForFinished();
            return Error{ErrorCode::Cancelled, tr("Cancelled.")};
        }
    }
    return process.readAll();
}

} // namespace

Result<Entailments> classify(const Ontology& ontology, std::span<const Expression> queries,
                             const reasoning::Budget& budget, size_t members)
{
    const reasoning::Deadline deadline(budget);
    const QTemporaryDir folder; // FaCT++ writes files of fixed names.
    if (!folder.isValid()) {
        return Error{ErrorCode::Storage, tr("The reasoner has no folder to work in: %1").arg(folder.errorString())};
    }
    for (const auto& [name, bytes] :
         {std::pair(u"job"_s, configurationFor(ontology)), std::pair(u"kb"_s, factSyntax(ontology, queries))}) {
        // Not writeFile(), which waits for the disk.
        QFile file(folder.filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush()) {
            return Error{ErrorCode::Storage,
                         tr("The reasoner's input could not be written: %1").arg(file.errorString())};
        }
    }
    const Result<QByteArray> output = runIn(folder.path(), deadline);
    if (!output) {
        return output.error();
    }
    if (output->contains("KB is inconsistent") || output->contains("Inconsistent KB")) {
        return Error{
            ErrorCode::BadInput,
            tr("The ontology is inconsistent. It entails every concept for every individual, so none separates "
               "them.")};
    }
    const Result<QByteArray> log = readFile(folder.filePath(u"Taxonomy.log"_s));
    const Taxonomy taxonomy(log ? *log : QByteArray(), ontology, queries.size());
    if (!taxonomy.isComplete()) {
        return Error{ErrorCode::Service,
                     tr("The reasoner FaCT++ failed: %1")
                         .arg(QString::fromUtf8(output->trimmed().split('\n').last()).simplified().right(300))};
    }
    return taxonomy.entailments(members);
}

} // namespace core::concepts
