# countersign_late_library(TARGET SOURCE MODULE) lets SOURCE load the library of a pkg-config module at its first use
# (see core/base/latefunction.h). The linker does not see it, so packaging/debian-packages.txt lists it for run.
function(countersign_late_library target source module)
    pkg_check_modules(${target}_late REQUIRED ${module})
    list(GET ${target}_late_LINK_LIBRARIES 0 library)
    # Its major version alone, which stays when the library is updated.
    file(REAL_PATH ${library} library)
    string(REGEX REPLACE "(\\.so\\.[0-9]+)\\..*" "\\1" library ${library})
    target_include_directories(${target} SYSTEM PRIVATE ${${target}_late_INCLUDE_DIRS})
    set_source_files_properties(${source} PROPERTIES COMPILE_DEFINITIONS LATE_LIBRARY="${library}")
endfunction()
