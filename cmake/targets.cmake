# What every target of ours shares: the include root, warnings, strict Qt macros and a precompiled header.
add_library(countersign_options INTERFACE)
target_include_directories(countersign_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(countersign_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -fPIC)
target_compile_definitions(countersign_options INTERFACE
    QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_FOREACH QT_FORCE_ASSERTS
    COUNTERSIGN_VERSION="${PROJECT_VERSION}")
target_link_libraries(countersign_options INTERFACE Qt6::Core)

# The programs read other people's files. Fortified calls need the optimiser, and get in a sanitizer's way.
if(NOT COUNTERSIGN_SANITIZED)
    target_compile_options(countersign_options INTERFACE
        -fstack-protector-strong "$<$<CONFIG:Release>:-U_FORTIFY_SOURCE;-D_FORTIFY_SOURCE=2>")
endif()

set(core_headers
    <algorithm> <functional> <map> <memory> <optional> <ranges> <span> <stop_token> <string> <unordered_map>
    <variant> <vector> <QCoreApplication> <QDir> <QHash> <QRegularExpression> <QSet> <QString> <QStringList>)
set(gui_headers ${core_headers}
    <QAction> <QApplication> <QBoxLayout> <QDialog> <QKeyEvent> <QLabel> <QPainter> <QPushButton> <QWidget>)

set(layers core gui)

# Under a sanitizer, only what is fuzzed is optimised. The rest then compiles several times as fast.
if(COUNTERSIGN_SANITIZED)
    list(APPEND layers rest)
    list(APPEND gui_headers <nlohmann/json.hpp>)
    set(rest_headers ${core_headers} <nlohmann/json.hpp>)
    set(unoptimised -O0 -fno-sanitize=fuzzer-no-link)
endif()

foreach(layer IN LISTS layers)
    file(CONFIGURE OUTPUT pch_${layer}.cpp CONTENT "")
    add_library(pch_${layer} OBJECT ${PROJECT_BINARY_DIR}/pch_${layer}.cpp)
    target_link_libraries(pch_${layer} PRIVATE countersign_options)
    target_precompile_headers(pch_${layer} PRIVATE ${${layer}_headers})
    if(NOT layer STREQUAL "core")
        target_compile_options(pch_${layer} PRIVATE ${unoptimised})
    endif()
endforeach()
target_link_libraries(pch_gui PRIVATE Qt6::Widgets)

# The window's own code mostly hands work to Qt and to core, so its size counts for more than its speed.
set(small "$<$<CONFIG:Release>:-Os>")
target_compile_options(pch_gui PRIVATE ${small})

# countersign_target(NAME [GUI]) gives an existing target the shared settings.
function(countersign_target name)
    target_link_libraries(${name} PUBLIC countersign_options)
    set(layer core)
    if(COUNTERSIGN_SANITIZED AND ("GUI" IN_LIST ARGN OR NOT name MATCHES "^(core|fuzz)_"))
        set(layer rest)
        target_compile_options(${name} PRIVATE ${unoptimised})
    endif()
    if("GUI" IN_LIST ARGN)
        target_link_libraries(${name} PUBLIC Qt6::Widgets)
        target_compile_options(${name} PRIVATE ${small})
        target_precompile_headers(${name} REUSE_FROM pch_gui)
        set_target_properties(${name} PROPERTIES AUTOMOC ON)
    else()
        target_precompile_headers(${name} REUSE_FROM pch_${layer})
    endif()
endfunction()

# countersign_library(NAME [GUI] SOURCES ... [PUBLIC libraries...] [PRIVATE libraries...])
function(countersign_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
    add_library(${name} STATIC ${arg_SOURCES})
    countersign_target(${name} ${arg_UNPARSED_ARGUMENTS})
    target_link_libraries(${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# countersign_load_lazily(TARGET MACRO FILE INCLUDE_DIRS...) gives a target the headers of a shared library, and as MACRO
# the path that a LazyLibrary loads. The linker does not see it, so debian-packages.txt must name its package.
function(countersign_load_lazily name macro file)
    file(REAL_PATH ${file} file)
    string(REGEX REPLACE "(\\.so\\.[0-9]+)[.0-9]*$" "\\1" file ${file}) # The name that outlasts an update.
    target_compile_definitions(${name} PRIVATE ${macro}="${file}")
    target_include_directories(${name} SYSTEM PRIVATE ${ARGN})
endfunction()
