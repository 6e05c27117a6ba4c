target_sources(app PRIVATE
    agreementpage.cpp detailpane.cpp entriesview.cpp matrixview.cpp releasespage.cpp scoresview.cpp textlist.cpp)
