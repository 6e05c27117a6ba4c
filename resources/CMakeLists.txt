# Qt compiles the resources into objects of their own, and a library needs a source.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(countersign_resources STATIC ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(countersign_resources PUBLIC Qt6::Core)

qt_add_resources(countersign_resources prompts PREFIX /
    FILES
        prompts/annotation.txt prompts/conversion.txt prompts/end-to-end.txt prompts/language.txt prompts/marking.txt
        prompts/repair.txt prompts/second-look.txt)

set(example_files example/manual.md)
foreach(run model-a model-b)
    foreach(reply annotation-1 annotation-2 annotation-3 conversion)
        list(APPEND example_files example/${run}/${reply}.txt)
    endforeach()
endforeach()
qt_add_resources(countersign_resources example PREFIX / FILES ${example_files})
