countersign_library(core_logic
    SOURCES
        bounds.cpp diagnosis.cpp edit.cpp formula.cpp grammar.cpp lexer.cpp operators.cpp parser.cpp printer.cpp
        rational.cpp roles.cpp signs.cpp tokens.cpp units.cpp
    PUBLIC core_base)
