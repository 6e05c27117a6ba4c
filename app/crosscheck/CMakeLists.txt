target_sources(app PRIVATE
    crosscheckpage.cpp disputemodel.cpp matchdialogs.cpp protocoldialog.cpp protocolflow.cpp rulingkeys.cpp
    sharingflow.cpp)
