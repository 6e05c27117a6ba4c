find_package(Qt6 REQUIRED COMPONENTS DBus)

countersign_library(app GUI
    SOURCES
        actions.cpp activity.cpp appearance.cpp cardchecker.cpp cardeditor.cpp cardpane.cpp conflictspage.cpp
        documentlistmodel.cpp exchangeflow.cpp extractionflow.cpp formulatools.cpp glossarypage.cpp mainwindow.cpp
        navigator.cpp opener.cpp projectview.cpp reviewpage.cpp session.cpp welcomepage.cpp
        dialogs/bulkdialog.cpp dialogs/choicemenu.cpp dialogs/entrydialog.cpp dialogs/extractiondialog.cpp
        dialogs/formdialog.cpp dialogs/helpdialogs.cpp dialogs/patterndialog.cpp dialogs/repliesdialog.cpp
        dialogs/sentencedialog.cpp dialogs/settingsdialogs.cpp
    PUBLIC widgets core_interchange
    PRIVATE Qt6::DBus)
qt_add_resources(app icons PREFIX / BASE ../resources FILES ../resources/icons/countersign.svg)

add_executable(countersign main.cpp)
countersign_target(countersign GUI)
target_link_libraries(countersign PRIVATE app)

add_subdirectory(cli)
