target_sources(app PRIVATE logspage.cpp)
