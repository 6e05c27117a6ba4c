find_package(SQLite3 3.40 REQUIRED)
find_package(ZLIB REQUIRED)

countersign_library(core_project
    SOURCES
        backups.cpp courier.cpp database.cpp documentrecord.cpp event.cpp eventlog.cpp eventrow.cpp history.cpp id.cpp
        parcel.cpp project.cpp restoring.cpp reviewtext.cpp roster.cpp store.cpp storeddocument.cpp succession.cpp
        upgrade.cpp versions.cpp view.cpp workspace.cpp writelock.cpp
    PUBLIC core_base
    PRIVATE core_documents SQLite::SQLite3 ZLIB::ZLIB)
