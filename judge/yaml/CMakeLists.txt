judge_library(yaml USES base model PRIVATE PkgConfig::yaml)
