countersign_test(interchangetest LIBRARIES test_desk)
countersign_test(sheetstest LIBRARIES test_desk)
countersign_test(formatstest LIBRARIES core_exports test_desk test_peer)
countersign_test(exchangewindowtest GUI LIBRARIES test_driver)
add_dependencies(sheetstest countersign-cli)
add_dependencies(formatstest countersign-cli)

target_sources(countersign-bench PRIVATE exchangebench.cpp)
target_link_libraries(countersign-bench PRIVATE test_peer)
