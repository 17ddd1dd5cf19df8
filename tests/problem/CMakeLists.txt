judge_tests(problem)
