target_sources(widgets PRIVATE plotpainter.cpp plotview.cpp verdictmodel.cpp)
target_link_libraries(widgets PUBLIC core_logs)
