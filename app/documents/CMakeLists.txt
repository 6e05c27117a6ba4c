target_sources(app PRIVATE documentflow.cpp)
