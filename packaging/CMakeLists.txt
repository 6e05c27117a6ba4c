include(GNUInstallDirs)

add_subdirectory(manuals)

# With every symbol bound at the start, the tables of addresses can be made read-only.
include(CheckLinkerFlag)
check_linker_flag(CXX LINKER:-z,relro,-z,now linker_binds_now)
if(linker_binds_now)
    foreach(program countersign countersign-cli countersign-pdf)
        target_link_options(${program} PRIVATE LINKER:-z,relro,-z,now)
    endforeach()
endif()

set(share ${CMAKE_INSTALL_DATADIR})
install(TARGETS countersign countersign-cli)
# Where core/documents/pdfprocess.cpp looks for it.
cmake_path(SET helpers NORMALIZE ${CMAKE_INSTALL_BINDIR}/../libexec/countersign)
install(TARGETS countersign-pdf DESTINATION ${helpers})
install(FILES countersign.desktop DESTINATION ${share}/applications)
install(FILES countersign.xml DESTINATION ${share}/mime/packages)
install(FILES local.countersign.Countersign.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ../resources/icons/countersign.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES
    ../resources/icons/application-x-countersign-project.svg ../resources/icons/application-x-countersign-review.svg
    DESTINATION ${share}/icons/hicolor/scalable/mimetypes)
install(FILES ../README.md ../CHANGELOG.md DESTINATION ${share}/doc/countersign)
install(DIRECTORY ../docs DESTINATION ${share}/doc/countersign)
