judge_tests(language)
