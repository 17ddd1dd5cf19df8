// How Moodle and Canvas name what students hand in.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "intake/identity.hpp"

namespace judge::intake {

enum class Content { upload, typed_text, web_link };

struct LmsName {
  Identity who;
  Content content = Content::upload;
  std::string file;             // the student's own name for it; empty for a folder
  std::int64_t attachment = 0;  // Canvas's number, which is higher for a later upload
};

// "Mira Tolvan_4821_assignsubmission_file", then nothing, "_" or "_main.py".
std::optional<LmsName> parse_moodle_name(std::string_view name);

// "tolvanmira_LATE_30417_9920135_main.py", "anon_Qx7Tb_text.html".
std::optional<LmsName> parse_canvas_name(std::string_view name);

// "util.h" for "util-1.h" or "util-<UUID>.h"; nothing if the name has no such suffix.
std::optional<std::string> without_canvas_suffix(std::string_view file);

}  // namespace judge::intake
