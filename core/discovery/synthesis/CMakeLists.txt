countersign_library(core_synthesis
    SOURCES
        alphabet.cpp automaton.cpp bdd.cpp circuit.cpp comparisons.cpp conditions.cpp environment.cpp exports.cpp
        game.cpp goals.cpp order.cpp play.cpp problem.cpp solver.cpp stepper.cpp strategy.cpp strategytask.cpp
        syntax.cpp transducer.cpp verifier.cpp
    PUBLIC core_discovery)
