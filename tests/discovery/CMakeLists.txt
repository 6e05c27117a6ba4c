countersign_library(test_traces SOURCES samples.cpp PUBLIC core_traces test_desk test_oracle test_replayserver test_support)

countersign_test(learnertest LIBRARIES test_traces)
countersign_test(sampletest LIBRARIES test_traces)
countersign_test(discoverytest LIBRARIES test_traces core_release)
countersign_test(discoverclitest LIBRARIES test_traces)
add_dependencies(discoverclitest countersign-cli)
countersign_test(discoverpagetest GUI LIBRARIES test_traces test_driver)

target_sources(countersign-bench PRIVATE tracesbench.cpp)
target_link_libraries(countersign-bench PRIVATE test_traces)
