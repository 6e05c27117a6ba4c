find_package(CURL 7.87 REQUIRED)
find_package(Qt6Keychain REQUIRED)

countersign_library(core_llm
    SOURCES
        answer.cpp client.cpp couriers.cpp dialect.cpp endpoint.cpp failure.cpp http.cpp keychain.cpp loop.cpp
        provider.cpp requestqueue.cpp
    PUBLIC core_base
    PRIVATE core_language CURL::libcurl Qt6Keychain::Qt6Keychain)
