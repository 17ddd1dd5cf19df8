judge_tests(gradebook)
