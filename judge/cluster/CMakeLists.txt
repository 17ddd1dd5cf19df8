judge_library(cluster USES base)
