judge_library(model USES base)
