countersign_test(basetest)
