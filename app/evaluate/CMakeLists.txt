target_sources(app PRIVATE evaluatepage.cpp)
