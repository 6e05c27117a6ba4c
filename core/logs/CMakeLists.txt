add_library(core_logs INTERFACE)
target_link_libraries(core_logs INTERFACE core_review)
