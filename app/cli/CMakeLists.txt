find_package(CLI11 2.1 REQUIRED)

add_executable(countersign-cli
    console.cpp documentcommands.cpp extractcommand.cpp evaluatecommands.cpp logcommands.cpp main.cpp modeloptions.cpp program.cpp
    recordcommands.cpp releasecommands.cpp protocolcommands.cpp sharingcommands.cpp
    solvercommands.cpp
    splitcommands.cpp)
countersign_target(countersign-cli)
target_link_libraries(countersign-cli PRIVATE core_evaluation core_exports core_logs CLI11::CLI11)

target_sources(countersign-cli PRIVATE discovercommands.cpp formulacommand.cpp)
target_link_libraries(countersign-cli PRIVATE core_traces)

target_sources(countersign-cli PRIVATE conceptcommand.cpp)
target_link_libraries(countersign-cli PRIVATE core_concepts)

target_sources(countersign-cli PRIVATE synthesiscommand.cpp)
target_link_libraries(countersign-cli PRIVATE core_synthesis)
