countersign_library(core_extraction
    SOURCES extraction.cpp loosejson.cpp prompts.cpp replyitems.cpp replyreader.cpp support.cpp
    PUBLIC core_base core_documents core_insight core_llm countersign_resources)
