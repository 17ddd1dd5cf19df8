judge_library(base PRIVATE PkgConfig::nettle PkgConfig::utf8proc spdlog::spdlog Threads::Threads)
