countersign_library(core_interchange
    SOURCES adding.cpp exporting.cpp importedpass.cpp importing.cpp record.cpp
    PUBLIC core_review core_documents
    PRIVATE countersign_resources)
