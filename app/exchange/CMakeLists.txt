target_sources(app PRIVATE exchangeflow.cpp exportdialog.cpp importdialog.cpp outlook.cpp sheetpreview.cpp)
target_link_libraries(app PUBLIC core_exports)
