target_sources(widgets PRIVATE diagram.cpp transducerview.cpp)
target_link_libraries(widgets PUBLIC core_synthesis)
