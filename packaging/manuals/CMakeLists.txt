# Makes the manual pages and the completion from what the programs print for --help, so that neither can go stale.
add_executable(countersign-manuals completion.cpp helppage.cpp main.cpp manpage.cpp)
countersign_target(countersign-manuals)
target_link_libraries(countersign-manuals PRIVATE core_base)
set_target_properties(countersign-manuals PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

set(made ${CMAKE_CURRENT_BINARY_DIR}/made)
add_custom_command(OUTPUT ${made}/man1/countersign.1
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${made}
    COMMAND countersign-manuals ${CMAKE_CURRENT_SOURCE_DIR} ${made} $<TARGET_FILE:countersign-cli> $<TARGET_FILE:countersign>
    DEPENDS countersign-manuals countersign countersign-cli completion.bash countersign.roff countersign-cli.roff
    COMMENT "Making the manual pages and the completion"
    VERBATIM)
add_custom_target(manuals ALL DEPENDS ${made}/man1/countersign.1)

install(DIRECTORY ${made}/man1 DESTINATION ${CMAKE_INSTALL_MANDIR})
install(DIRECTORY ${made}/completions DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion)
