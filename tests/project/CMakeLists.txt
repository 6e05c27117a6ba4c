countersign_library(test_histories SOURCES histories.cpp PUBLIC test_desk)

countersign_test(storetest LIBRARIES test_desk)
countersign_test(backupstest LIBRARIES test_desk)
add_dependencies(backupstest countersign-cli)
countersign_test(recordtest LIBRARIES test_histories)
countersign_test(mergetest LIBRARIES test_histories)
countersign_test(versionstest LIBRARIES test_desk)

target_sources(countersign-bench PRIVATE recordbench.cpp)
