target_sources(app
    PRIVATE extractiondialog.cpp extractionflow.cpp modelchooser.cpp promptsdialog.cpp
        repliesdialog.cpp ruledrafts.cpp traydialog.cpp)
