find_package(Qt6 REQUIRED COMPONENTS Test Network)
find_package(rapidcheck REQUIRED)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

countersign_library(test_support SOURCES support/commandline.cpp support/testing.cpp PUBLIC Qt6::Test core_base)
target_compile_definitions(test_support PRIVATE
    COUNTERSIGN_SOURCE_DIR="${PROJECT_SOURCE_DIR}" COUNTERSIGN_CLI="$<TARGET_FILE:countersign-cli>")

# countersign_test(NAME [GUI] [SOURCES more...] LIBRARIES ...) builds NAME.cpp as a Qt Test program.
function(countersign_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(${name} ${name}.cpp ${arg_SOURCES})
    countersign_target(${name} ${arg_UNPARSED_ARGUMENTS})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE test_support ${arg_LIBRARIES})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;RC_PARAMS=seed=20")
endfunction()

# Each subject adds its benchmarks to the program that bench defines.
add_subdirectory(support)
add_subdirectory(bench)
add_subdirectory(base)
add_subdirectory(logic)
add_subdirectory(reasoning)
add_subdirectory(insight)
add_subdirectory(tables)
add_subdirectory(documents)
add_subdirectory(llm)
add_subdirectory(drafting)
add_subdirectory(extraction)
add_subdirectory(project)
add_subdirectory(review)
add_subdirectory(interchange)
add_subdirectory(release)
add_subdirectory(evaluation)
add_subdirectory(logs)
add_subdirectory(app)
