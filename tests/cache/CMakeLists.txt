judge_tests(cache)
