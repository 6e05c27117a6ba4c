pkg_check_modules(table_libraries REQUIRED IMPORTED_TARGET libzip xlsxwriter)
find_library(csv_library csv REQUIRED)

countersign_library(core_tables
    SOURCES csv.cpp ods.cpp sheet.cpp writing.cpp xlsx.cpp xmlreader.cpp zip.cpp
    PUBLIC core_base
    PRIVATE PkgConfig::table_libraries ${csv_library})
