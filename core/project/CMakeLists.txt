find_package(SQLite3 3.37 REQUIRED)
find_package(ZLIB REQUIRED)

countersign_library(core_project
    SOURCES
        courier.cpp database.cpp documentrecord.cpp event.cpp eventlog.cpp eventrow.cpp history.cpp id.cpp
        parcel.cpp project.cpp reviewtext.cpp roster.cpp store.cpp storeddocument.cpp succession.cpp versions.cpp
        view.cpp workspace.cpp
    PUBLIC core_base
    PRIVATE core_documents SQLite::SQLite3 ZLIB::ZLIB)
