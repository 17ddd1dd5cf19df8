judge_tests(model)
