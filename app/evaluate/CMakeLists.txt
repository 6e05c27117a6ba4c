target_sources(app PRIVATE evaluatepage.cpp figurespane.cpp pairspane.cpp)
