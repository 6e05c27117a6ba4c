target_sources(app PRIVATE extractiondialog.cpp extractionflow.cpp repliesdialog.cpp)
