countersign_library(core_release
    SOURCES figures.cpp release.cpp releasefile.cpp statistics.cpp
    PUBLIC core_interchange)
