pkg_check_modules(raptor REQUIRED raptor2)

countersign_library(core_concepts
    SOURCES attempt.cpp combiner.cpp concepttask.cpp contrast.cpp description.cpp expression.cpp facts.cpp factsyntax.cpp
        literal.cpp names.cpp ontology.cpp owlreader.cpp owlterms.cpp parser.cpp pool.cpp printer.cpp problem.cpp
        reasoner.cpp search.cpp survey.cpp triples.cpp valuation.cpp
    PUBLIC core_discovery core_logs)
countersign_load_lazily(core_concepts RAPTOR_FILE ${raptor_LINK_LIBRARIES} ${raptor_INCLUDE_DIRS})
