judge_library(kit USES model language)
judge_embed(kit runtime)
