judge_library(cache USES base)
