countersign_library(test_peer SOURCES peer.cpp PUBLIC test_support)

countersign_test(tablestest LIBRARIES core_tables test_peer rapidcheck)
