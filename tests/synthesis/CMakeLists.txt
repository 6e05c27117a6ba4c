countersign_library(test_games SOURCES families.cpp games.cpp
    PUBLIC core_synthesis test_desk test_oracle test_replayserver test_support)

countersign_test(gametest LIBRARIES test_games)
countersign_test(strategytasktest LIBRARIES test_games)
countersign_test(synthesisclitest LIBRARIES test_games)
add_dependencies(synthesisclitest countersign-cli)
countersign_test(strategytabtest GUI LIBRARIES test_games test_driver)

target_sources(countersign-bench PRIVATE synthesisbench.cpp)
target_link_libraries(countersign-bench PRIVATE test_games)
