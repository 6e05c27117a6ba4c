find_package(Qt6 REQUIRED COMPONENTS DBus)

countersign_library(app GUI
    SOURCES
        actions.cpp activity.cpp allocator.cpp appearance.cpp cardchecker.cpp cardeditor.cpp cardforecast.cpp
        cardpane.cpp conflictspage.cpp
        documentlistmodel.cpp formulatools.cpp glossarypage.cpp job.cpp mainwindow.cpp
        navigator.cpp opener.cpp projectview.cpp reviewpage.cpp session.cpp welcomepage.cpp
        dialogs/bulkdialog.cpp dialogs/choicemenu.cpp dialogs/entrydialog.cpp
        dialogs/formdialog.cpp dialogs/helpdialogs.cpp dialogs/patterndialog.cpp
        dialogs/sentencedialog.cpp dialogs/settingsdialogs.cpp
    PUBLIC widgets core_evaluation core_logs core_language
    PRIVATE Qt6::DBus)
qt_add_resources(app icons PREFIX / BASE ../resources FILES ../resources/icons/countersign.svg)

add_subdirectory(backups)
add_subdirectory(crosscheck)
add_subdirectory(discover)
add_subdirectory(documents)
add_subdirectory(evaluate)
add_subdirectory(exchange)
add_subdirectory(extraction)
add_subdirectory(logs)
add_subdirectory(release)
add_subdirectory(shell)

add_executable(countersign main.cpp)
countersign_target(countersign GUI)
target_link_libraries(countersign PRIVATE app)

add_subdirectory(cli)
