judge_library(base PRIVATE PkgConfig::icu PkgConfig::nettle PkgConfig::uchardet PkgConfig::utf8proc
  nlohmann_json::nlohmann_json spdlog::spdlog Threads::Threads)
