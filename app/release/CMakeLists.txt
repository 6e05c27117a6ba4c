target_sources(app PRIVATE agreementpage.cpp releasespage.cpp)
