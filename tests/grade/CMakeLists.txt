judge_tests(grade)
