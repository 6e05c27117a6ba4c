#pragma once

#include "app/cli/console.h"

#include <optional>

namespace cli {

/// The arguments of all commands. Each reads those that main() declares for it.
struct Options {
    bool json = false;
    QString project;
    QStringList files;
    QString file;
    std::optional<QString> reviewer;
    std::optional<QString> name;
    std::optional<QString> run;
    bool groundTruth = false;
    QStringList documents;

    QString provider;
    QString baseUrl;
    QString model;
    int runs = 3;
    int parallel = 4;

    QString format;
    QString output;
    std::optional<QString> text;

    bool finite = false;
    bool strict = false;
    double timeout = 10;
    QString step;
};

Outcome sentences(const Options& options);
Outcome add(const Options& options);
Outcome status(const Options& options);
Outcome extract(const Options& options);
Outcome importFiles(const Options& options);
Outcome exportRecords(const Options& options);
Outcome check(const Options& options);
Outcome compare(const Options& options);

} // namespace cli
