add_executable(countersign-bench
    commandbench.cpp findingsbench.cpp largeproject.cpp main.cpp solverbench.cpp spotagreement.cpp windowbench.cpp)
countersign_target(countersign-bench GUI)
target_link_libraries(countersign-bench PRIVATE test_driver test_oracle)
