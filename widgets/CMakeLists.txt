find_path(QSCINTILLA_INCLUDE_DIR Qsci/qsciscintilla.h PATH_SUFFIXES qt6 REQUIRED)
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)

countersign_library(widgets GUI
    SOURCES
        atomtable.cpp banner.cpp cardparts.cpp cardview.cpp controls.cpp differencelabel.cpp disputeview.cpp
        documentdelegate.cpp documentview.cpp flatstyle.cpp
        formulacolours.cpp formulaeditor.cpp keyhints.cpp pagelayout.cpp rowlist.cpp speech.cpp statechip.cpp theme.cpp timelineview.cpp
        wording.cpp
    PUBLIC core_review ${QSCINTILLA_LIBRARY})
target_include_directories(widgets SYSTEM PUBLIC ${QSCINTILLA_INCLUDE_DIR})

add_subdirectory(logs)
add_subdirectory(figures)
add_subdirectory(pages)
add_subdirectory(strategies)
