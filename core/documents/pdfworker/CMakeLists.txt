pkg_check_modules(poppler REQUIRED IMPORTED_TARGET poppler-cpp)

# It starts for each PDF, so it does without Qt. No sanitizer can run under its limit on address space.
add_executable(countersign-pdf main.cpp)
target_include_directories(countersign-pdf PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(countersign-pdf
    PRIVATE $<TARGET_PROPERTY:countersign_options,INTERFACE_COMPILE_OPTIONS> -fno-sanitize=all)
target_link_options(countersign-pdf PRIVATE -fno-sanitize=all)
target_link_libraries(countersign-pdf PRIVATE PkgConfig::poppler)
