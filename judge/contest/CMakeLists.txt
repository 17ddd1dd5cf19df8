judge_library(contest USES author PRIVATE judge_cache judge_intake judge_report judge_yaml)
