find_package(CLI11 2.1 REQUIRED)

add_executable(countersign-cli
    console.cpp help.cpp main.cpp modeloptions.cpp program.cpp
    conceptcommand.cpp discovercommands.cpp documentcommands.cpp evaluatecommands.cpp extractcommand.cpp
    formulacommand.cpp logcommands.cpp protocolcommands.cpp recordcommands.cpp releasecommands.cpp
    sharingcommands.cpp solvercommands.cpp splitcommands.cpp synthesiscommand.cpp)
countersign_target(countersign-cli)
target_link_libraries(countersign-cli
    PRIVATE core_evaluation core_exports core_logs core_traces core_concepts core_synthesis core_language CLI11::CLI11)
