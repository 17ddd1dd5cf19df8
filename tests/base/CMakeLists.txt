judge_tests(base)
