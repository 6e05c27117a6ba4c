countersign_library(core_base
    SOURCES codepoints.cpp files.cpp json.cpp lazylibrary.cpp specification.cpp worddiff.cpp
    PUBLIC nlohmann_json::nlohmann_json)
