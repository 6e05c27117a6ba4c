countersign_library(core_interchange
    SOURCES
        adding.cpp exporting.cpp fret.cpp importedpass.cpp importfile.cpp importing.cpp labelstudio.cpp lookalikes.cpp
        pairs.cpp placing.cpp record.cpp recordfields.cpp reqifrecords.cpp sheetcolumns.cpp sheetrecords.cpp
    PUBLIC core_dialects core_review core_documents core_tables
    PRIVATE countersign_resources)
