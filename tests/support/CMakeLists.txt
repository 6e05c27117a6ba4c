countersign_library(test_replayserver SOURCES replayserver.cpp PUBLIC core_base PRIVATE Qt6::Network)

countersign_library(test_desk SOURCES desk.cpp PUBLIC core_interchange)
countersign_library(test_driver GUI SOURCES deskwindow.h driver.cpp PUBLIC app test_desk test_support)
