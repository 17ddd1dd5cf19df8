judge_tests(intake)
