#include "packaging/manuals/helppage.h"

#include "core/base/text.h"

#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace manuals {
namespace {

using namespace core;

Result<QString> outputOf(const QString& program, const QStringList& arguments)
{
    const QTemporaryDir noSettings;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(u"LANGUAGE"_s, u"en"_s);
    environment.insert(u"XDG_CONFIG_HOME"_s, noSettings.path());
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        return Error{ErrorCode::Service,
                     u"%1 %2 failed. %3"_s.arg(program, arguments.join(u' '),
                                               QString::fromUtf8(process.readAllStandardError()))};
    }
    return QString::fromUtf8(process.readAllStandardOutput());
}

/// An entry starts two spaces in, and its meaning goes on in lines that start further in.
std::vector<HelpPage::Entry> entriesIn(const QString& lines)
{
    static const QRegularExpression entry(uR"(^  ((?:\S+, )*[\w-]+)(?: <(\S+)>)?(\.\.\.)?\s\s+(.+(?:\n   .+)*))"_s,
                                          QRegularExpression::MultilineOption);
    std::vector<HelpPage::Entry> entries;
    for (const auto& match : entry.globalMatch(lines)) {
        entries.push_back({match.captured(1).split(", "_L1), match.captured(2), match.hasCaptured(3),
                           match.captured(4).simplified()});
    }
    return entries;
}

Result<HelpPage> pageOf(const QString& program, const QStringList& command)
{
    const auto text = outputOf(program, command + QStringList(u"--help"_s));
    if (!text) {
        return text.error();
    }
    HelpPage page{.words = QStringList(QFileInfo(program).baseName()) + command};
    const QStringList paragraphs = text->split("\n\n"_L1, Qt::SkipEmptyParts);
    const QString head = paragraphs.value(0);
    page.usage = head.section(u'\n', 0, 0).section(page.words.join(u' ') + u' ', -1);
    page.summary = head.section(u'\n', 1).simplified();
    for (const QString& paragraph : paragraphs.mid(1)) {
        if (!paragraph.contains(":\n  "_L1)) {
            page.notes << paragraph.simplified();
            continue;
        }
        static const QRegularExpression start(uR"(\n  \S)"_s);
        page.sections.push_back({paragraph.section(u':', 0, 0), entriesIn(paragraph)});
        if (std::ssize(page.sections.back().entries) != paragraph.count(start)) {
            return Error{ErrorCode::BadInput, u"Cannot read all of this help:\n"_s + paragraph};
        }
    }
    return page;
}

} // namespace

std::vector<HelpPage::Entry> HelpPage::entriesOf(QLatin1String title) const
{
    std::vector<Entry> entries;
    for (const Section& section : sections) {
        if (section.title.endsWith(title, Qt::CaseInsensitive)) {
            entries.insert(entries.end(), section.entries.begin(), section.entries.end());
        }
    }
    return entries;
}

Result<std::vector<HelpPage>> askForHelp(const QString& program)
{
    const auto whole = pageOf(program, {});
    if (!whole) {
        return whole.error();
    }
    std::vector pages{*whole};
    for (const HelpPage::Entry& command : whole->entriesOf("commands"_L1)) {
        const auto page = pageOf(program, command.names);
        if (!page) {
            return page.error();
        }
        pages.push_back(*page);
    }
    return pages;
}

} // namespace manuals
