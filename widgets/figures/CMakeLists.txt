find_package(Qt6 REQUIRED COMPONENTS Svg GLOBAL)
target_sources(widgets PRIVATE chartview.cpp figuretableview.cpp pairview.cpp)
target_link_libraries(widgets PUBLIC core_evaluation PRIVATE Qt6::Svg)
