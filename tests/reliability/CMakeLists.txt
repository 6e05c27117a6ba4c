add_executable(countersign-reviewer reviewer.cpp)
countersign_target(countersign-reviewer GUI)
target_link_libraries(countersign-reviewer PRIVATE test_driver)

countersign_library(test_mishaps
    SOURCES mishaps.cpp reviewtrial.cpp trial.cpp
    PUBLIC test_desk
    PRIVATE test_replayserver test_support)
target_compile_definitions(test_mishaps PRIVATE COUNTERSIGN_REVIEWER="$<TARGET_FILE:countersign-reviewer>")
add_dependencies(test_mishaps countersign-cli countersign-reviewer)

countersign_library(test_showcase SOURCES hostile.cpp showcase.cpp PUBLIC test_desk core_discovery core_evaluation core_logs)

countersign_test(survivaltest LIBRARIES test_mishaps)
countersign_test(backupswindowtest GUI LIBRARIES test_driver)
countersign_test(fieldfaultstest GUI LIBRARIES test_driver test_mishaps)
countersign_test(keptformatstest SOURCES inventory.cpp LIBRARIES test_showcase)
countersign_test(markupwindowtest GUI LIBRARIES test_driver test_showcase)
countersign_test(markupfilestest GUI LIBRARIES test_showcase core_exports)
add_dependencies(markupfilestest countersign-cli)

target_sources(countersign-bench PRIVATE storingbench.cpp survivalbench.cpp)
target_link_libraries(countersign-bench PRIVATE test_mishaps)
