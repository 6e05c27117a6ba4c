#include "packaging/manuals/completion.h"

#include "core/base/text.h"

namespace manuals {
namespace {

/// What the frame is to offer for a value. It explains these words.
QString kindOf(const HelpPage::Entry& entry)
{
    if (entry.value.contains(u'|')) {
        return entry.value;
    }
    if (entry.value.contains(".."_L1)) {
        return u"number"_s;
    }
    return entry.names.front() == "PROJECT"_L1 ? u"project"_s : u"file"_s;
}

QString caseOf(const HelpPage& page)
{
    QStringList options;
    for (const HelpPage::Entry& option : page.entriesOf("options"_L1)) {
        for (const QString& name : option.names) {
            options << u"[%1]='%2'"_s.arg(name, option.value.isEmpty() ? u"flag"_s : kindOf(option));
        }
    }
    QStringList arguments;
    for (const HelpPage::Entry& argument : page.entriesOf("arguments"_L1)) {
        arguments << u"'%1%2'"_s.arg(kindOf(argument), argument.several ? "..."_L1 : ""_L1);
    }
    QStringList commands;
    for (const HelpPage::Entry& command : page.entriesOf("commands"_L1)) {
        commands << command.names;
    }
    return u"    '%1')\n        commands='%2'\n        options=(%3)\n        arguments=(%4)\n        ;;\n"_s.arg(
        page.words.value(1), commands.join(u'|'), options.join(u' '), arguments.join(u' '));
}

} // namespace

QString completionOf(const std::vector<HelpPage>& pages, QString frame)
{
    QString cases;
    for (const HelpPage& page : pages) {
        cases += caseOf(page);
    }
    return frame.replace("PROGRAM"_L1, pages.front().words.front()).replace("    # CASES\n"_L1, cases);
}

} // namespace manuals
