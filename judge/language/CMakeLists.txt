judge_library(language USES base model wire)
judge_embed(language runtime)
