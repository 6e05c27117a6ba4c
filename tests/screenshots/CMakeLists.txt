add_executable(countersign-screenshots screenshots.cpp)
countersign_target(countersign-screenshots GUI)
target_link_libraries(countersign-screenshots PRIVATE test_driver)

# It fails once a key no longer leads to what the manual shows.
add_test(NAME screenshots COMMAND countersign-screenshots ${CMAKE_CURRENT_BINARY_DIR}/pictures)
set_tests_properties(screenshots PROPERTIES TIMEOUT 300 ENVIRONMENT QT_QPA_PLATFORM=offscreen)
