find_library(CADICAL_LIBRARY cadical REQUIRED)
pkg_check_modules(Z3 REQUIRED IMPORTED_TARGET z3)

countersign_library(core_reasoning
    SOURCES
        baseline.cpp budget.cpp constraints.cpp decide.cpp encoding.cpp evaluator.cpp examples.cpp graph.cpp guess.cpp
        inquiry.cpp linear.cpp lowering.cpp moves.cpp premiseset.cpp problem.cpp propositions.cpp renaming.cpp
        rewrite.cpp rulegroup.cpp rules.cpp sat.cpp search.cpp simplify.cpp sketch.cpp smt.cpp solver.cpp tableau.cpp
        terms.cpp theory.cpp trace.cpp tracejson.cpp triggers.cpp unrolling.cpp window.cpp
    PUBLIC core_base core_logic
    PRIVATE ${CADICAL_LIBRARY} PkgConfig::Z3)
