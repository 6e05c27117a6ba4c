#include "app/cli/program.h"

#include "core/base/text.h"

#include <CLI/CLI.hpp>

#include <cstdio>

namespace cli {
namespace {

template <typename Text>
Argument addText(CLI::App* app, const char* name, Text& target, QAnyStringView help)
{
    const auto set = [&target](const std::string& value) { target = QString::fromStdString(value); };
    return Argument(app->add_option_function<std::string>(name, set, help.toString().toStdString()));
}

void addCommon(const Command& command, Common& common)
{
    command.flag("--json", common.json, "Print JSON");
    command.text("--reviewer", common.reviewer, "Act as this reviewer");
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
    return Argument(m_option->check(CLI::IsMember(members)));
}

Argument Argument::repeated() const
{
    return Argument(m_option->allow_extra_args(false));
}

Argument Argument::fromEnvironment(const char* variable) const
{
    return Argument(m_option->envname(variable));
}

void Command::onProject() const
{
    text("PROJECT", m_common->project, "The project file").required();
}

Argument Command::text(const char* name, QString& target, QAnyStringView help) const
{
    return addText(m_app, name, target, help.toString().toStdString());
}

Argument Command::text(const char* name, std::optional<QString>& target, QAnyStringView help) const
{
    return addText(m_app, name, target, help.toString().toStdString());
}

Argument Command::texts(const char* name, QStringList& target, QAnyStringView help) const
{
    const auto set = [&target](const std::vector<std::string>& values) {
        std::ranges::transform(values, std::back_inserter(target), QString::fromStdString);
    };
    return Argument(m_app->add_option_function<std::vector<std::string>>(name, set, help.toString().toStdString()));
}

Argument Command::number(const char* name, int& target, int least, int most, QAnyStringView help) const
{
    return Argument(m_app->add_option(name, target, help.toString().toStdString())
                        ->check(CLI::Range(least, most))
                        ->capture_default_str());
}

Argument Command::number(const char* name, double& target, double least, double most, QAnyStringView help) const
{
    return Argument(m_app->add_option(name, target, help.toString().toStdString())
                        ->check(CLI::Range(least, most))
                        ->capture_default_str());
}

Argument Command::flag(const char* name, bool& target, QAnyStringView help) const
{
    return Argument(m_app->add_flag(name, target, help.toString().toStdString()));
}

void Command::footer(QAnyStringView text) const
{
    m_app->footer(text.toString().toStdString());
}

Program::Program()
    : m_app(std::make_unique<CLI::App>(
          "Countersign turns documents into temporal-logic specifications that two people have signed.",
          "countersign-cli"))
{
    m_app->set_version_flag("--version", COUNTERSIGN_VERSION);
    m_app->require_subcommand(1);
    addCommon(Command(m_app.get(), m_common), m_common);
}

Program::~Program() = default;

Command Program::declare(const char* name, QAnyStringView help, Handler handler)
{
    CLI::App* app = m_app->add_subcommand(name, help.toString().toStdString());
    m_handlers.emplace(app, std::move(handler));
    const Command command(app, m_common);
    addCommon(command, m_common);
    return command;
}

Exit Program::run(int argc, char** argv)
{
    try {
        m_app->parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        if (m_app->get_subcommands().empty() && !m_app->remaining().empty()) {
            warn(core::tr("There is no command \"%1\". Run with --help for the list.")
                     .arg(QString::fromStdString(m_app->remaining().front())));
            return Exit::BadInput;
        }
        return m_app->exit(error) == 0 ? Exit::Done : Exit::BadInput;
    }

    const Outcome outcome = m_handlers[m_app->get_subcommands().front()](m_common);
    if (!outcome) {
        warn(outcome.error().message);
        const core::ErrorCode code = outcome.error().code;
        return code == core::ErrorCode::Service ? Exit::ServiceFailed : Exit::BadInput;
    }
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        warn(core::tr("Cannot write the output: %1.").arg(qt_error_string()));
        return Exit::BadInput;
    }
    return *outcome;
}

} // namespace cli
