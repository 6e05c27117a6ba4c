find_package(CLI11 2.1 REQUIRED)

add_executable(countersign-cli
    console.cpp documentcommands.cpp extractcommand.cpp main.cpp recordcommands.cpp solvercommands.cpp)
countersign_target(countersign-cli)
target_link_libraries(countersign-cli PRIVATE core_interchange CLI11::CLI11)
