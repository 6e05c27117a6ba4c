countersign_library(core_review
    SOURCES
        agreement.cpp analysis.cpp atoms.cpp bulk.cpp card.cpp consistency.cpp decision.cpp difference.cpp dispute.cpp
        glossary.cpp glossaryedits.cpp groundtruth.cpp inquiry.cpp matches.cpp merging.cpp passes.cpp premises.cpp
        projectprompts.cpp proposal.cpp protocol.cpp queue.cpp revisions.cpp rulings.cpp runhistory.cpp runplan.cpp
        runs.cpp stamps.cpp storeddecision.cpp tally.cpp
    PUBLIC core_project core_extraction core_insight core_reasoning core_logic
    PRIVATE core_language)
