pkg_check_modules(curl REQUIRED libcurl>=7.87)
find_package(Qt6Keychain REQUIRED)

countersign_library(core_llm
    SOURCES
        answer.cpp client.cpp couriers.cpp dialect.cpp endpoint.cpp failure.cpp http.cpp keychain.cpp loop.cpp
        provider.cpp requestqueue.cpp
    PUBLIC core_base
    PRIVATE core_language Qt6Keychain::Qt6Keychain)
countersign_load_lazily(core_llm CURL_FILE ${curl_LINK_LIBRARIES} ${curl_INCLUDE_DIRS})
