judge_library(grade USES model language PRIVATE judge_cache judge_check judge_sandbox)
