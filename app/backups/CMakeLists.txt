target_sources(app PRIVATE backupsdialog.cpp)
