countersign_library(fuzz_checks SOURCES checks.cpp PUBLIC core_base)

# fuzz_target(NAME SOURCE libraries...) builds what fuzz::NAME needs and, with libFuzzer, the program fuzz-NAME.
function(fuzz_target name source)
    countersign_library(fuzz_${name} SOURCES ${source} PUBLIC fuzz_checks ${ARGN})
    if(COUNTERSIGN_LIBFUZZER)
        add_executable(fuzz-${name} EXCLUDE_FROM_ALL entry.cpp)
        target_compile_definitions(fuzz-${name} PRIVATE FUZZ_TARGET=${name})
        target_link_libraries(fuzz-${name} PRIVATE fuzz_${name})
        target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
    endif()
endfunction()

fuzz_target(formulas formulas.cpp core_logic)
fuzz_target(rst documents.cpp core_documents)
fuzz_target(replies replies.cpp core_extraction)
fuzz_target(ulog logs.cpp core_logs)
fuzz_target(traces traces.cpp core_traces)
fuzz_target(exchange exchange.cpp core_logs test_desk)
fuzz_target(others others.cpp fuzz_rst fuzz_ulog core_concepts core_synthesis test_samples test_support)

# So that every build compiles the entry point, and the linter sees it.
add_library(fuzz_entry OBJECT entry.cpp)
countersign_target(fuzz_entry)
target_compile_definitions(fuzz_entry PRIVATE FUZZ_TARGET=formulas)

countersign_test(seedtest LIBRARIES fuzz_formulas fuzz_replies fuzz_traces fuzz_exchange fuzz_others)

find_package(ZLIB REQUIRED)
countersign_library(test_oversized SOURCES oversized.cpp pdfbombs.cpp PUBLIC test_logs test_samples PRIVATE ZLIB::ZLIB)
countersign_test(pdflimitstest LIBRARIES test_oversized)
countersign_test(limitstest LIBRARIES test_oversized test_replayserver)
target_compile_definitions(limitstest PRIVATE COUNTERSIGN_SANITIZED=$<BOOL:${COUNTERSIGN_SANITIZED}>)
add_dependencies(limitstest countersign-cli)

# Every build compiles it, and those with ThreadSanitizer link it into every program.
add_library(qt_order STATIC qtorder.cpp)
target_link_libraries(qt_order PRIVATE Qt6::Core)
if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
    target_compile_options(qt_order PRIVATE -fno-sanitize=thread)
    target_link_libraries(countersign_options INTERFACE qt_order)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS qtorder.cpp)
    file(READ qtorder.cpp source)
    string(REGEX MATCHALL "_ZN[A-Za-z0-9_]+" symbols "${source}")
    list(GET symbols 0 first) # Asked for, so that a program that calls none of them still gets clone().
    list(TRANSFORM symbols PREPEND LINKER:--wrap=)
    target_link_options(countersign_options INTERFACE ${symbols} LINKER:--undefined=__wrap_${first})
endif()
