countersign_library(core_discovery
    SOURCES discovery.cpp messages.cpp proposers.cpp saving.cpp
    PUBLIC core_interchange core_llm
    PRIVATE core_language)
add_subdirectory(traces)
add_subdirectory(concepts)
add_subdirectory(synthesis)
