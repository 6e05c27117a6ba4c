countersign_library(core_release
    SOURCES
        comparison.cpp draft.cpp figures.cpp finishedpasses.cpp itemhistory.cpp measuring.cpp rating.cpp release.cpp
        releasefile.cpp releasewording.cpp report.cpp statistics.cpp workbook.cpp
    PUBLIC core_interchange
    PRIVATE core_tables)
qt_add_resources(core_release report PREFIX /release FILES report.css)
