countersign_test(storetest LIBRARIES test_desk)
countersign_test(recordtest LIBRARIES test_desk)
