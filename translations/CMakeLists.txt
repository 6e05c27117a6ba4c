find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

countersign_library(core_language SOURCES ../core/language/language.cpp)
qt_add_lrelease(core_language
    TS_FILES countersign_de.ts countersign_zh_CN.ts
    QM_FILES_OUTPUT_VARIABLE compiled
    OPTIONS -silent -nounfinished)
qt_add_resources(core_language translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
