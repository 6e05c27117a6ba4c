target_sources(app PRIVATE
    columndialog.cpp documentflow.cpp pastedialog.cpp scopeoffers.cpp sourcedialog.cpp sourcepage.cpp splitdialogs.cpp)
