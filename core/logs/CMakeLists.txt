find_package(ZLIB REQUIRED)

countersign_library(core_logs
    SOURCES
        bits.cpp clock.cpp log.cpp measure.cpp monitor.cpp program.cpp resolver.cpp rule.cpp samples.cpp series.cpp
        term.cpp trace.cpp windows.cpp
        reading/cells.cpp reading/dates.cpp reading/header.cpp reading/input.cpp reading/jsonlines.cpp
        reading/numbers.cpp reading/reader.cpp reading/separated.cpp reading/table.cpp reading/times.cpp
        reading/ulog.cpp reading/ulogformats.cpp reading/xes.cpp
    PUBLIC core_review
    PRIVATE core_tables ZLIB::ZLIB)

# Their loops run over every sample, and are worth unrolling and vectorising.
set_source_files_properties(bits.cpp term.cpp windows.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
