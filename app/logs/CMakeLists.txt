target_sources(app PRIVATE
    bindingsview.cpp coverageview.cpp evidence.cpp filesview.cpp logbadge.cpp logdialogs.cpp logspage.cpp
    surveyview.cpp verdictsview.cpp)
