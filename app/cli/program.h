#pragma once

#include "app/cli/console.h"

#include <QHash>

#include <functional>
#include <memory>
#include <optional>

// NOLINTNEXTLINE(readability-identifier-naming)
namespace CLI {
class App;
class Option;
} // namespace CLI

namespace cli {

/// What every command takes. A command's own options derive from it.
struct Common {
    bool json = false;
    std::optional<QString> reviewer;
    QString project; ///< For a command that calls onProject().
};

class Argument {
public:
    explicit Argument(CLI::Option* option)
        : m_option(option)
    {
    }

    Argument required() const;
    Argument oneOf(const QStringList& words) const;
    /// One value each time that it is named.
    Argument repeated() const;
    /// For one whose default must not take the place of a script's unset variable.
    Argument notEmpty() const;

private:
    CLI::Option* m_option;
};

/// Declares one command's arguments. A name without dashes is positional, and a number's default is its value now.
class Command {
public:
    Command(CLI::App* app, Common& common)
        : m_app(app)
        , m_common(&common)
    {
    }

    void onProject() const;
    Argument text(const char* name, QString& target, const QString& help) const;
    Argument text(const char* name, std::optional<QString>& target, const QString& help) const;
    Argument texts(const char* name, QStringList& target, const QString& help) const;
    Argument number(const char* name, int& target, int least, int most, const QString& help) const;
    Argument number(const char* name, double& target, double least, double most, const QString& help) const;
    Argument flag(const char* name, bool& target, const QString& help) const;
    void footer(const QString& text) const;

private:
    CLI::App* m_app;
    Common* m_common;
};

/// The commands. It keeps CLI11, which is slow to compile, to one file.
class Program {
public:
    Program();
    ~Program();

    /// Returns the command, and the options for its arguments to fill.
    template <typename Options>
    std::pair<Command, Options&> add(const char* name, Outcome (*handler)(const Options&), const QString& help)
    {
        const auto options = std::make_shared<Options>();
        const auto handle = [options, handler](const Common& common) {
            static_cast<Common&>(*options) = common;
            return handler(*options);
        };
        return {declare(name, help, handle), *options};
    }

    Exit run(int argc, char** argv);

private:
    using Handler = std::function<Outcome(const Common&)>;
    Command declare(const char* name, const QString& help, Handler handler);

    std::unique_ptr<CLI::App> m_app;
    Common m_common;
    QHash<const CLI::App*, Handler> m_handlers;
};

} // namespace cli
