judge_library(problem USES base model yaml language)
