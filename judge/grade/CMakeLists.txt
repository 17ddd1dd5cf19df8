judge_library(grade USES model language kit PRIVATE judge_cache judge_check judge_sandbox)
