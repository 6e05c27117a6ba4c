target_sources(app PRIVATE
    bookmark.cpp commandlist.cpp keymap.cpp keysdialog.cpp pagebar.cpp palette.cpp recentprojects.cpp
    taborder.cpp viewmenu.cpp)
