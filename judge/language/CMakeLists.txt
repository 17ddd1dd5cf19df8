judge_library(language USES base model)
judge_embed(language runtime)
