judge_library(wire USES base model)
