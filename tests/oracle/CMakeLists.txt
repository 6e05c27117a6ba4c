countersign_library(test_oracle
    SOURCES bruteforce.cpp randomformulas.cpp references.cpp spot.cpp
    PUBLIC core_reasoning test_support)
