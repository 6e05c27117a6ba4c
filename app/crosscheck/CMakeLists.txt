target_sources(app PRIVATE
    crosscheckpage.cpp disputemodel.cpp matchdialogs.cpp protocoldialog.cpp protocolflow.cpp sharingflow.cpp)
