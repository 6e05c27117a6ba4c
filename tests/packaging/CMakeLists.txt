countersign_test(packagingtest LIBRARIES test_samples)
add_dependencies(packagingtest manuals)
target_compile_definitions(packagingtest PRIVATE
    COUNTERSIGN_CMAKE="${CMAKE_COMMAND}" COUNTERSIGN_BUILD_DIR="${PROJECT_BINARY_DIR}")
