target_sources(app PRIVATE discoverpage.cpp looptab.cpp proposerbar.cpp roundsview.cpp)

target_sources(app PRIVATE examplesview.cpp formulatab.cpp timelinepad.cpp)
target_link_libraries(app PUBLIC core_traces)

target_sources(app PRIVATE conceptexamples.cpp concepttab.cpp)
target_link_libraries(app PUBLIC core_concepts)

target_sources(app PRIVATE strategypicture.cpp strategytab.cpp)
