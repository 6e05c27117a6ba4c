target_sources(app PRIVATE exchangeflow.cpp)
