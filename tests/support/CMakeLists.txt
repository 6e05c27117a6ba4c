countersign_library(test_replayserver SOURCES replayserver.cpp PUBLIC core_base PRIVATE Qt6::Network)
