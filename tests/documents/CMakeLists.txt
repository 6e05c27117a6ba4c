foreach(name markdowntest matchertest plaintexttest readertest rsttest)
    countersign_test(${name} LIBRARIES core_documents)
endforeach()
