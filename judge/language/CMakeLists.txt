judge_library(language USES base model wire PRIVATE judge_yaml)
judge_embed(language runtime)
