#include "app/cli/commands.h"
#include "core/base/text.h"
#include "core/extraction/extraction.h"

#include <CLI/CLI.hpp>

#include <csignal>
#include <cstdio>

namespace {

using cli::Options;

/// Declares one command's arguments.
class Command {
public:
    Command(CLI::App& program, const char* name, const char* help, Options& options)
        : m_app(program.add_subcommand(name, help))
    {
        m_app->fallthrough();
        m_app->add_flag("--json", options.json, "Print JSON");
    }

    CLI::App* operator->() const { return m_app; }

    template <typename Text>
    CLI::Option* text(const char* name, Text& target, const char* help) const
    {
        const auto set = [&target](const std::string& value) { target = QString::fromStdString(value); };
        return m_app->add_option_function<std::string>(name, set, help);
    }

    CLI::Option* texts(const char* name, QStringList& target, const char* help) const
    {
        const auto set = [&target](const std::vector<std::string>& values) {
            std::ranges::transform(values, std::back_inserter(target), QString::fromStdString);
        };
        return m_app->add_option_function<std::vector<std::string>>(name, set, help);
    }

private:
    CLI::App* m_app;
};

using Handlers = std::map<std::string, cli::Outcome (*)(const Options&)>;

Handlers declare(CLI::App& program, Options& options)
{
    Handlers handlers;
    const auto command = [&](const char* name, Handlers::mapped_type handler, const char* help) {
        handlers[name] = handler;
        return Command(program, name, help, options);
    };
    const auto onProject = [&](const char* name, Handlers::mapped_type handler, const char* help) {
        const Command made = command(name, handler, help);
        made.text("PROJECT", options.project, "The project file")->required();
        made.text("--reviewer", options.reviewer, "Act as this reviewer");
        return made;
    };
    const auto solving = [&](const char* name, Handlers::mapped_type handler, const char* help) {
        const Command made = command(name, handler, help);
        made.text("FILE", options.file, "The file, or - for standard input")->required();
        made->add_flag("--finite", options.finite, "Reason over traces that end");
        made->add_option("--timeout", options.timeout, "Seconds for each line")
            ->check(CLI::Range(0.001, 1e6))
            ->capture_default_str();
        made.text("--step", options.step, "The length of a step, such as 100ms; 1s by default");
        return made;
    };

    command("sentences", cli::sentences, "Split a document into sentences")
        .text("FILE", options.file, "The document, or - for standard input")
        ->required();

    const Command add = onProject("add", cli::add, "Add documents or new versions, creating the project if need be");
    add.texts("FILE", options.files, "Documents or folders")->required();
    add.text("--name", options.name, "The document's name; by default its file name without the ending");

    onProject("status", cli::status, "List the documents, runs and reviewers");

    const Command extract = onProject("extract", cli::extract, "Have a model mark sentences and write their formulas");
    extract.text("--name", options.run, "The run's name; an existing run is continued")->required();
    extract.text("--provider", options.provider, "Any server that speaks OpenAI's chat completions")
        ->required()
        ->check(CLI::IsMember({"openai"}));
    extract.text("--base-url", options.baseUrl, "Such as http://localhost:8080/v1; OpenAI's by default")
        ->envname("OPENAI_BASE_URL");
    extract.text("--model", options.model, "May be left out if the server has just one");
    extract->add_option("--method", "Annotation, then conversion")->check(CLI::IsMember({"two-stage"}));
    extract->add_flag("--plain")->description("The two stages alone, with no further passes or repairs");
    extract->add_option("--runs", options.runs, "Annotation passes")
        ->check(CLI::Range(1, core::maxAnnotationRuns))
        ->capture_default_str();
    extract->add_option("--parallel", options.parallel, "Requests at a time")
        ->check(CLI::Range(1, core::maxParallelRequests))
        ->capture_default_str();
    extract.texts("--document", options.documents, "Only this document; may be repeated")->allow_extra_args(false);
    extract->footer("The key comes from OPENAI_API_KEY.");

    const Command import = onProject("import", cli::importFiles, "Import records or recorded replies");
    import.texts("FILE", options.files, "JSON Lines records, or a model's replies")->required();
    import.text("--document", options.name, "The document that they are about")->required();
    import.text("--run", options.run, "Import as this run's proposals");
    import->add_flag("--ground-truth", options.groundTruth, "Import as ground truth");

    const Command exporting = onProject("export", cli::exportRecords, "Export records, or a document's text");
    exporting.text("--run", options.run, "A run's proposals");
    exporting->add_flag("--ground-truth", options.groundTruth, "What every reviewer approved");
    exporting.text("--text", options.text, "The text of this document, which offsets index");
    exporting.texts("--document", options.documents, "Only this document; may be repeated")->allow_extra_args(false);
    exporting.text("--format", options.format, "By default csv for a .csv file, and otherwise jsonl")
        ->check(CLI::IsMember({"jsonl", "csv"}));
    exporting.text("-o,--output", options.output, "Write to this file");

    solving("check", cli::check, "Check formulas, one a line")
        ->add_flag("--strict", options.strict, "Exit with 1 if a formula has an error or a warning");
    solving("compare", cli::compare, "Compare two formulas a line, with a tab between them");
    return handlers;
}

cli::Exit run(int argc, char** argv)
{
    Options options;
    CLI::App program("Countersign turns documents into temporal-logic specifications that two people have signed.",
                     "countersign-cli");
    program.set_version_flag("--version", COUNTERSIGN_VERSION);
    program.add_flag("--json", options.json, "Print JSON");
    program.add_option_function<std::string>(
        "--reviewer", [&](const std::string& name) { options.reviewer = QString::fromStdString(name); },
        "Act as this reviewer");
    program.require_subcommand(1);
    const Handlers handlers = declare(program, options);
    try {
        program.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        if (program.get_subcommands().empty() && !program.remaining().empty()) {
            cli::warn(core::tr("There is no command \"%1\". Run with --help for the list.")
                          .arg(QString::fromStdString(program.remaining().front())));
            return cli::Exit::BadInput;
        }
        return program.exit(error) == 0 ? cli::Exit::Done : cli::Exit::BadInput;
    }

    const cli::Outcome outcome = handlers.at(program.get_subcommands().front()->get_name())(options);
    if (!outcome) {
        cli::warn(outcome.error().message);
        const core::ErrorCode code = outcome.error().code;
        return code == core::ErrorCode::Service ? cli::Exit::ServiceFailed : cli::Exit::BadInput;
    }
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        cli::warn(core::tr("Cannot write the output: %1.").arg(qt_error_string()));
        return cli::Exit::BadInput;
    }
    return *outcome;
}

} // namespace

int main(int argc, char** argv)
{
    // A limit on file size is then an error that we report, like a full disk.
    (void)std::signal(SIGXFSZ, SIG_IGN);
    try {
        return int(run(argc, argv));
    } catch (const std::exception& exception) {
        cli::warn(QString::fromUtf8(exception.what()));
        return int(cli::Exit::BadInput);
    }
}
