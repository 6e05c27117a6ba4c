find_package(ZLIB REQUIRED)

countersign_library(core_logs
    SOURCES
        batch.cpp bindings.cpp bits.cpp clock.cpp example.cpp lane.cpp library.cpp log.cpp measure.cpp monitor.cpp
        picture.cpp program.cpp report.cpp resolver.cpp rule.cpp samples.cpp series.cpp storedlog.cpp
        suggestions.cpp survey.cpp term.cpp trace.cpp windows.cpp
        reading/cells.cpp reading/dates.cpp reading/header.cpp reading/input.cpp reading/jsonlines.cpp
        reading/numbers.cpp reading/reader.cpp reading/separated.cpp reading/table.cpp reading/times.cpp
        reading/ulog.cpp reading/ulogformats.cpp reading/xes.cpp
    PUBLIC core_interchange
    PRIVATE core_tables ZLIB::ZLIB)

# Their loops run over every sample, and are worth unrolling and vectorising.
set_source_files_properties(bits.cpp term.cpp windows.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
