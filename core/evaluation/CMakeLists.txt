countersign_library(core_evaluation
    SOURCES
        chart.cpp comparison.cpp figuretable.cpp judgement.cpp metrics.cpp reference.cpp report.cpp scores.cpp
        subset.cpp tableformats.cpp
    PUBLIC core_release
    PRIVATE core_tables)
