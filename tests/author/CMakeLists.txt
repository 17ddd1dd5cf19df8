judge_tests(author)
