countersign_library(core_exports
    SOURCES exportfile.cpp exportformats.cpp
    PUBLIC core_release)
