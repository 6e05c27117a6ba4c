countersign_test(shelltest GUI LIBRARIES test_driver)
countersign_test(accessibilitytest GUI LIBRARIES test_driver)
