pkg_check_modules(document_parsers REQUIRED IMPORTED_TARGET expat gumbo icu-uc md4c)

countersign_library(core_documents
    SOURCES
        builder.cpp columns.cpp cues.cpp docx.cpp docxstyles.cpp docxtext.cpp excerpt.cpp fret.cpp furniture.cpp
        html.cpp htmlpage.cpp hyphenation.cpp leadins.cpp markdown.cpp markdownextensions.cpp matcher.cpp pdf.cpp
        pdffile.cpp pdfflow.cpp pdffurniture.cpp pdflines.cpp pdfpages.cpp pdfparagraphs.cpp pdfprocess.cpp places.cpp
        plaintext.cpp reader.cpp reqif.cpp reqifdocument.cpp requirementids.cpp resplit.cpp rst.cpp rstinline.cpp
        rsttables.cpp splitter.cpp studyjson.cpp table.cpp textlines.cpp words.cpp xml.cpp
    PUBLIC core_base
    PRIVATE core_tables PkgConfig::document_parsers)

add_subdirectory(pdfworker)
add_dependencies(core_documents countersign-pdf)
