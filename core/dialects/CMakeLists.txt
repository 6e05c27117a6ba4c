countersign_library(core_dialects
    SOURCES arithmetic.cpp comparisons.cpp dialect.cpp formulafiles.cpp latex.cpp rtamt.cpp smv.cpp spot.cpp symbols.cpp translator.cpp
    PUBLIC core_review)
