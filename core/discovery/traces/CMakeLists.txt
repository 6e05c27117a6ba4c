countersign_library(core_traces
    SOURCES
        climb.cpp cover.cpp examplelog.cpp formulatask.cpp learner.cpp logpropositions.cpp logsample.cpp marks.cpp mending.cpp
        projectnames.cpp sample.cpp table.cpp tape.cpp tracefile.cpp tree.cpp
    PUBLIC core_discovery core_logs)
