judge_library(check USES base model)
