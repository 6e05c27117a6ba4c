countersign_library(test_contest SOURCES contest.cpp PUBLIC core_evaluation test_desk)

countersign_test(metricstest LIBRARIES core_evaluation core_tables)
countersign_test(evaluatepagetest GUI LIBRARIES test_contest test_driver)
countersign_test(evaluateclitest LIBRARIES test_contest core_tables)
add_dependencies(evaluateclitest countersign-cli)

target_sources(countersign-bench PRIVATE evaluationbench.cpp)
target_link_libraries(countersign-bench PRIVATE core_drafting test_contest)
