judge_library(course USES gradebook report PRIVATE nlohmann_json::nlohmann_json)
judge_embed(course assets)
