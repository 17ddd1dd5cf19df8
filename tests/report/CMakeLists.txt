judge_tests(report PRIVATE nlohmann_json::nlohmann_json)
