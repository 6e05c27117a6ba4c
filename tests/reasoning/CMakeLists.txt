add_subdirectory(../oracle ../oracle)

countersign_test(solvertest LIBRARIES test_oracle)
countersign_test(timelinetest LIBRARIES test_oracle)
countersign_test(rulestest LIBRARIES test_oracle)
countersign_test(rulesetstest LIBRARIES test_oracle)
countersign_test(bruteforcetest LIBRARIES test_oracle)
countersign_test(methodstest LIBRARIES test_oracle)
countersign_test(referencetest LIBRARIES test_oracle)
