# What the pages beside Review share.
target_sources(widgets PRIVATE emptypane.cpp itemlist.cpp parts.cpp textfield.cpp toolrow.cpp viewtabs.cpp)
