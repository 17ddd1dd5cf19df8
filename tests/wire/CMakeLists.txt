judge_tests(wire)
