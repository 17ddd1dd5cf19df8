#pragma once

#include <string>
#include <string_view>

namespace judge::yaml {

// `text`, which must be UTF-8, as a scalar in double quotes on one line. It reads back exactly.
std::string quote(std::string_view text);

}  // namespace judge::yaml
