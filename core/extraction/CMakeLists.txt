countersign_library(core_extraction
    SOURCES
        briefing.cpp composer.cpp estimate.cpp excerpt.cpp extraction.cpp loosejson.cpp outside.cpp plan.cpp prompts.cpp
        repair.cpp replyitems.cpp replyreader.cpp support.cpp
    PUBLIC core_base core_documents core_drafting core_insight core_llm core_tables countersign_resources
    PRIVATE core_language)
