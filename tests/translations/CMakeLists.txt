find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

countersign_test(cataloguetest SOURCES catalogue.cpp LIBRARIES core_language)
target_compile_definitions(cataloguetest PRIVATE COUNTERSIGN_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")

countersign_test(independencetest LIBRARIES test_desk test_replayserver)
add_dependencies(independencetest countersign-cli)

countersign_test(translatedwindowtest GUI SOURCES tour.cpp LIBRARIES core_language test_driver)
