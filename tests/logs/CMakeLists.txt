find_package(ZLIB REQUIRED)

countersign_library(test_logs SOURCES samplelogs.cpp PUBLIC core_logs test_desk)

countersign_test(monitortest LIBRARIES test_logs)
countersign_test(monitororacletest SOURCES naivemonitor.cpp LIBRARIES test_logs test_oracle)
countersign_test(logreadertest LIBRARIES test_logs ZLIB::ZLIB)
countersign_test(logprojecttest LIBRARIES test_logs)
countersign_test(logspagetest GUI LIBRARIES test_logs test_driver)

countersign_test(monitorclitest LIBRARIES test_logs)
add_dependencies(monitorclitest countersign-cli)

target_sources(countersign-bench PRIVATE monitorbench.cpp)
