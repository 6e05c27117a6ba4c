countersign_library(core_drafting
    SOURCES cues.cpp draft.cpp drafter.cpp forms.cpp phrase.cpp propositions.cpp revisions.cpp
    PUBLIC core_documents
    PRIVATE core_insight)
