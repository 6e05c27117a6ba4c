add_executable(countersign-bench
    commandbench.cpp corpus.cpp findingsbench.cpp labelstudiobench.cpp largeproject.cpp library.cpp main.cpp measuring.cpp
    pagesbench.cpp solverbench.cpp spotagreement.cpp windowbench.cpp)
countersign_target(countersign-bench GUI)
target_link_libraries(countersign-bench PRIVATE test_driver test_oracle test_replayserver)
