judge_tests(yaml)
