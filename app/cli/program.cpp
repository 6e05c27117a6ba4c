#include "app/cli/program.h"

#include "app/cli/help.h"
#include "core/base/text.h"

#include <QLocale>

#include <CLI/CLI.hpp>

#include <cerrno>
#include <cstdio>

namespace cli {
namespace {

using core::tr;

std::string utf8(const QString& text)
{
    return text.toStdString();
}

/// With the words of `refusal` in the place of the validator's own, which are English.
CLI::Option* check(CLI::Option* option, const CLI::Validator& validator,
                   const std::function<QString(const QString& given)>& refusal)
{
    return option->check([validator, refusal](const std::string& given) {
        return validator(given).empty() ? std::string() : refusal(QString::fromStdString(given)).toStdString();
    });
}

template <typename Text>
Argument addText(CLI::App* app, const char* name, Text& target, const QString& help)
{
    const auto set = [&target](const std::string& value) { target = QString::fromStdString(value); };
    return Argument(app->add_option_function<std::string>(name, set, utf8(help))->type_name("text"));
}

template <typename Number>
Argument addNumber(CLI::App* app, const char* name, Number& target, Number least, Number most, const QString& help)
{
    const QString from = QString::number(least, 'f', QLocale::FloatingPointShortest);
    const QString to = QString::number(most, 'f', QLocale::FloatingPointShortest);
    CLI::Option* option = app->add_option(name, target, utf8(help));
    option->type_name(utf8(from + ".."_L1 + to))->capture_default_str();
    return Argument(check(option, CLI::Range(least, most), [from, to](const QString& given) {
        return (std::is_integral_v<Number> ? tr("\"%1\" is not a whole number from %2 to %3.")
                                           : tr("\"%1\" is not a number from %2 to %3."))
            .arg(given, from, to);
    }));
}

void addCommon(const Command& command, Common& common)
{
    command.flag("--json", common.json, tr("Print JSON"));
    command.text("--reviewer", common.reviewer, tr("Act as this reviewer"));
}

/// Such as "countersign-cli add".
QString nameOf(const CLI::App& app)
{
    return (app.get_parent() ? nameOf(*app.get_parent()) + u' ' : QString()) + QString::fromStdString(app.get_name());
}

bool takesSeveral(const CLI::Option& option)
{
    return option.get_items_expected_max() > 1;
}

Help::Entry entryOf(const CLI::Option& option)
{
    QString term = QString::fromStdString(option.get_name(option.get_positional(), true)).replace(u',', ", "_L1);
    const QString value = QString::fromStdString(option.get_type_name());
    if (option.get_items_expected_max() > 0 && (option.nonpositional() || value != "text"_L1)) {
        term += u" <%1>"_s.arg(value);
    }
    QString meaning = QString::fromStdString(option.get_description());
    if (option.get_required() && option.nonpositional()) {
        meaning = tr("%1 (required)").arg(meaning);
    } else if (const std::string preset = option.get_default_str(); !preset.empty() && preset != "0") {
        meaning = tr("%1 (%2 by default)").arg(meaning, QString::fromStdString(preset));
    }
    return {option.get_allow_extra_args() && takesSeveral(option) ? term + "..."_L1 : term, meaning};
}

QString helpOf(const CLI::App& app)
{
    Help::Section commands{tr("Commands:")};
    for (const CLI::App* command : app.get_subcommands({})) {
        commands.entries.push_back(
            {QString::fromStdString(command->get_name()), QString::fromStdString(command->get_description())});
    }
    QString usage = nameOf(app) + (commands.entries.empty() ? ""_L1 : " COMMAND"_L1);
    Help::Section arguments{tr("Arguments:")};
    Help::Section options{tr("Options:")};
    Help::Section general{tr("General options:")};
    for (const CLI::Option* option : app.get_options()) {
        const Help::Entry entry = entryOf(*option);
        const QString name = QString::fromStdString(option->get_name());
        if (option->get_positional()) {
            arguments.entries.push_back(entry);
            usage += (option->get_required() ? u" %1%2"_s : u" [%1%2]"_s)
                         .arg(name, takesSeveral(*option) ? "..."_L1 : ""_L1);
        } else {
            const bool isGeneral = app.get_parent() && app.get_parent()->get_option_no_throw(option->get_name());
            (isGeneral ? general : options).entries.push_back(entry);
        }
    }
    return Help{tr("Usage: %1 [options]").arg(usage),
                QString::fromStdString(app.get_description()),
                {commands, arguments, options, general},
                QString::fromStdString(app.get_footer())}
        .text();
}

/// What is wrong with the arguments of `app`, which is the program or the command that was named.
QString complaintOf(const CLI::App& app, const CLI::App& program, const CLI::ParseError& error)
{
    const bool misses = dynamic_cast<const CLI::RequiredError*>(&error) != nullptr;
    // A misspelt option also leaves a required one missing, and is the better thing to hear of.
    if (const auto unknown = program.remaining(true);
        !unknown.empty() && (misses || dynamic_cast<const CLI::ExtrasError*>(&error))) {
        return (&app == &program ? tr("There is no command \"%1\".") : tr("This command does not take \"%1\"."))
            .arg(QString::fromStdString(unknown.front()));
    }
    QStringList missing;
    for (const CLI::Option* option : app.get_options()) {
        const QString name = QString::fromStdString(option->get_name());
        if (option->get_required() && option->empty()) {
            missing << name;
        }
        if (dynamic_cast<const CLI::ArgumentMismatch*>(&error)
            && QString::fromUtf8(error.what()).startsWith(name + u':')) {
            return (option->count() > 1 && !takesSeveral(*option) ? tr("%1 may be given only once.")
                                                                  : tr("%1 needs a value."))
                .arg(name);
        }
    }
    if (misses) {
        return missing.isEmpty() ? tr("Name a command.") : tr("Required but missing: %1.").arg(missing.join(", "_L1));
    }
    return QString::fromUtf8(error.what());
}

/// Nothing if a command is to run.
std::optional<Exit> parse(CLI::App& program, int argc, char** argv)
{
    const auto named = [&]() -> const CLI::App& {
        return program.get_subcommands().empty() ? program : *program.get_subcommands().front();
    };
    try {
        program.parse(argc, argv);
        return std::nullopt;
    } catch (const CLI::CallForHelp&) {
        print(helpOf(named()));
    } catch (const CLI::CallForVersion& version) {
        print(QString::fromUtf8(version.what()));
    } catch (const CLI::ParseError& error) {
        warn(complaintOf(named(), program, error));
        warn(tr("For help, run: %1 --help").arg(nameOf(named())));
        return Exit::BadInput;
    }
    return Exit::Done;
}

} // namespace

Argument Argument::required() const
{
    return Argument(m_option->required());
}

Argument Argument::oneOf(const QStringList& words) const
{
    std::vector<std::string> members;
    std::ranges::transform(words, std::back_inserter(members), &QString::toStdString);
    m_option->type_name(utf8(words.join(u'|')));
    return Argument(check(m_option, CLI::IsMember(members), [words](const QString& given) {
        return tr("\"%1\" is not one of: %2.").arg(given, words.join(", "_L1));
    }));
}

Argument Argument::repeated() const
{
    return Argument(m_option->allow_extra_args(false));
}

Argument Argument::notEmpty() const
{
    return Argument(m_option->check(
        [](const std::string& given) { return given.empty() ? utf8(tr("The value is empty.")) : std::string(); }));
}

void Command::onProject() const
{
    text("PROJECT", m_common->project, tr("The project file")).required();
}

Argument Command::text(const char* name, QString& target, const QString& help) const
{
    return addText(m_app, name, target, help);
}

Argument Command::text(const char* name, std::optional<QString>& target, const QString& help) const
{
    return addText(m_app, name, target, help);
}

Argument Command::texts(const char* name, QStringList& target, const QString& help) const
{
    const auto set = [&target](const std::vector<std::string>& values) {
        std::ranges::transform(values, std::back_inserter(target), QString::fromStdString);
    };
    return Argument(m_app->add_option_function<std::vector<std::string>>(name, set, utf8(help))->type_name("text"));
}

Argument Command::number(const char* name, int& target, int least, int most, const QString& help) const
{
    return addNumber(m_app, name, target, least, most, help);
}

Argument Command::number(const char* name, double& target, double least, double most, const QString& help) const
{
    return addNumber(m_app, name, target, least, most, help);
}

Argument Command::flag(const char* name, bool& target, const QString& help) const
{
    return Argument(m_app->add_flag(name, target, utf8(help)));
}

void Command::footer(const QString& text) const
{
    m_app->footer(utf8(text));
}

Program::Program()
    : m_app(std::make_unique<CLI::App>(
          utf8(tr("Turn documents into temporal-logic specifications that two people have signed")), "countersign-cli"))
{
    m_app->set_help_flag("-h,--help", utf8(tr("Print this help")));
    m_app->set_version_flag("--version", COUNTERSIGN_VERSION, utf8(tr("Print the version")));
    m_app->require_subcommand(1);
    const Command whole(m_app.get(), m_common);
    addCommon(whole, m_common);
    whole.footer(tr("Each command has a --help of its own. Output is for people, or JSON with --json. Progress and "
                    "warnings go to standard error. A file named - is standard input.")
                 + u'\n'
                 + tr("The exit status is 0 if the job was done, whatever it found; 1 if a rule was violated; 2 for "
                      "bad input or usage; and 3 if a model's server or the reasoner failed."));
}

Program::~Program() = default;

Command Program::declare(const char* name, const QString& help, Handler handler)
{
    CLI::App* app = m_app->add_subcommand(name, utf8(help));
    m_handlers.emplace(app, std::move(handler));
    const Command command(app, m_common);
    command.footer({}); // It would inherit the program's.
    addCommon(command, m_common);
    return command;
}

Exit Program::run(int argc, char** argv)
{
    const std::optional<Exit> early = parse(*m_app, argc, argv);
    const Outcome outcome = early ? *early : m_handlers[m_app->get_subcommands().front()](m_common);
    if (!outcome) {
        warn(outcome.error().message);
        return outcome.error().code == core::ErrorCode::Service ? Exit::ServiceFailed : Exit::BadInput;
    }
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        // A reader such as `head` has had enough. Once QProcess has written to a child, SIGPIPE no longer ends us.
        if (errno != EPIPE) {
            warn(tr("Cannot write the output: %1.").arg(qt_error_string()));
        }
        return Exit::BadInput;
    }
    return *outcome;
}

} // namespace cli
