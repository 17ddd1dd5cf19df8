judge_tests(course)
