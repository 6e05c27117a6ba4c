countersign_library(core_review
    SOURCES
        agreement.cpp analysis.cpp atoms.cpp bulk.cpp card.cpp consistency.cpp decision.cpp glossary.cpp
        glossaryedits.cpp groundtruth.cpp passes.cpp premises.cpp proposal.cpp protocol.cpp
        queue.cpp runs.cpp
    PUBLIC core_project core_extraction core_insight core_reasoning core_logic)
