pkg_check_modules(raptor REQUIRED IMPORTED_TARGET raptor2)

countersign_library(core_concepts
    SOURCES attempt.cpp combiner.cpp concepttask.cpp contrast.cpp description.cpp expression.cpp facts.cpp factsyntax.cpp
        literal.cpp names.cpp ontology.cpp owlreader.cpp owlterms.cpp parser.cpp pool.cpp printer.cpp problem.cpp
        reasoner.cpp search.cpp survey.cpp triples.cpp valuation.cpp
    PUBLIC core_discovery core_logs
    PRIVATE PkgConfig::raptor)
