countersign_library(core_insight
    SOURCES
        boundchecks.cpp clause.cpp completion.cpp english.cpp englishsentence.cpp entries.cpp explanation.cpp
        findings.cpp inspection.cpp kindchecks.cpp logicchecks.cpp mentions.cpp names.cpp numberfixes.cpp patterns.cpp
        reading.cpp shapechecks.cpp sourcechecks.cpp spellingchecks.cpp structure.cpp translatedsentence.cpp
        unitchecks.cpp uses.cpp valuereader.cpp wordingchecks.cpp words.cpp
    PUBLIC core_language core_logic core_reasoning)
