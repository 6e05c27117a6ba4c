#pragma once

#include <QMap>
#include <QString>

/// Makes a benchmark known by its name, from a constant beside it.
struct Bench {
    enum class Runs { ByDefault, WhenNamed };

    Bench(const char* name, void (*function)(), Runs when = Runs::ByDefault) noexcept
        : run(function)
        , runs(when)
    {
        all().insert(QLatin1String(name), this);
    }

    static QMap<QString, const Bench*>& all()
    {
        static QMap<QString, const Bench*> benches;
        return benches;
    }

    void (*run)();
    Runs runs;
};
