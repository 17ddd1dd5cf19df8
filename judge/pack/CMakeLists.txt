judge_library(pack USES grade intake problem PRIVATE judge_yaml)
judge_embed(pack runtime)
