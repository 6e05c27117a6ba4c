countersign_test(mainjobtest GUI LIBRARIES test_driver test_replayserver)
countersign_test(reviewingtest GUI LIBRARIES test_driver)
countersign_test(protocoltest GUI LIBRARIES test_driver)
countersign_test(checkingtest GUI LIBRARIES test_driver)
countersign_test(keycounttest GUI LIBRARIES test_driver)
countersign_test(repaintingtest GUI LIBRARIES test_driver)
countersign_test(accesstest GUI LIBRARIES test_driver)
countersign_test(tutorialtest GUI LIBRARIES test_driver)

countersign_test(clitest LIBRARIES test_desk test_replayserver)
add_dependencies(clitest countersign-cli)

countersign_test(sharingclitest LIBRARIES test_desk)
add_dependencies(sharingclitest countersign-cli)
