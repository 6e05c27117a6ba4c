pkg_check_modules(zip_writer REQUIRED IMPORTED_TARGET libzip)
countersign_library(test_samples SOURCES samples.cpp PUBLIC core_documents PRIVATE PkgConfig::zip_writer)

# A program looks for it beside itself.
file(MAKE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
file(CREATE_LINK ../../bin/countersign-pdf ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/countersign-pdf SYMBOLIC)

foreach(name docxtest htmltest markdowntest matchertest pdftest plaintexttest readertest recordstest rsttest wholenesstest)
    countersign_test(${name} LIBRARIES test_samples)
endforeach()

countersign_test(resplittest LIBRARIES test_desk test_samples)
add_dependencies(resplittest countersign-cli)
countersign_test(documentwindowtest GUI LIBRARIES test_driver test_samples)
add_dependencies(documentwindowtest countersign-cli)

target_sources(countersign-bench PRIVATE readerbench.cpp)
target_link_libraries(countersign-bench PRIVATE test_samples)
