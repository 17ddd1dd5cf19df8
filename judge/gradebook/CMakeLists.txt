judge_library(gradebook USES intake yaml)
