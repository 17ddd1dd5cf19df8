judge_tests(check)
