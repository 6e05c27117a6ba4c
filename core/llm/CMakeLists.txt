find_package(Qt6Keychain REQUIRED)

countersign_library(core_llm
    SOURCES
        answer.cpp client.cpp couriers.cpp dialect.cpp endpoint.cpp failure.cpp http.cpp keychain.cpp loop.cpp
        provider.cpp requestqueue.cpp
    PUBLIC core_base
    PRIVATE core_language Qt6Keychain::Qt6Keychain)

include(${PROJECT_SOURCE_DIR}/cmake/latelibrary.cmake)
countersign_late_library(core_llm http.cpp libcurl>=7.87)
