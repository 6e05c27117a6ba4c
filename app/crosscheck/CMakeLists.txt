target_sources(app PRIVATE crosscheckpage.cpp)
