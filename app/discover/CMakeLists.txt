target_sources(app PRIVATE
    conceptexamples.cpp concepttab.cpp discoverpage.cpp examplesview.cpp formulapicture.cpp formulatab.cpp inputs.cpp
    looptab.cpp proposerbar.cpp roundsview.cpp strategypicture.cpp strategytab.cpp timelinepad.cpp)
target_link_libraries(app PUBLIC core_concepts core_traces)

set(samples
    cycle-sequences.txt cycle.ltlf cycle.part door.trace loads-negative.txt loads-positive.txt loads.ttl)
list(TRANSFORM samples PREPEND ../../resources/samples/)
qt_add_resources(app samples PREFIX / BASE ../../resources FILES ${samples})
