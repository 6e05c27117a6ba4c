find_package(CURL 7.87 REQUIRED)

countersign_library(core_llm
    SOURCES answer.cpp client.cpp endpoint.cpp http.cpp requestqueue.cpp
    PUBLIC core_base
    PRIVATE CURL::libcurl)
