judge_tests(base PRIVATE nlohmann_json::nlohmann_json)
