judge_library(author USES grade PRIVATE judge_problem judge_report)
judge_embed(author runtime)
