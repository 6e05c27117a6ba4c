pkg_check_modules(document_parsers REQUIRED IMPORTED_TARGET md4c gumbo icu-uc)

countersign_library(core_documents
    SOURCES builder.cpp html.cpp markdown.cpp markdownextensions.cpp matcher.cpp places.cpp plaintext.cpp reader.cpp
        rst.cpp rstinline.cpp rsttables.cpp splitter.cpp studyjson.cpp words.cpp
    PUBLIC core_base
    PRIVATE PkgConfig::document_parsers)
