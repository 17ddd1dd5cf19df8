#include "intake/lms_names.hpp"

#include <algorithm>
#include <cctype>
#include <vector>

#include "base/strings.hpp"

namespace judge::intake {
namespace {

bool is_number(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, is_digit);
}

bool is_uuid(std::string_view text) {
  constexpr std::string_view shape = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";
  return std::ranges::equal(text, shape, [](unsigned char c, char wanted) {
    return wanted == '-' ? c == '-' : std::isxdigit(c) != 0;
  });
}

// What follows the user's id: "9920135_main.py", "text.html" or "link.html".
std::optional<LmsName> with_canvas_file(Identity who, std::string_view rest) {
  who.source = Source::canvas;
  if (rest == "text.html" || rest == "link.html") {
    return LmsName{who, rest == "text.html" ? Content::typed_text : Content::web_link,
                   std::string(rest)};
  }
  const std::size_t end = rest.find('_');
  if (end == std::string_view::npos || end + 1 == rest.size() || !is_number(rest.substr(0, end))) {
    return std::nullopt;
  }
  return LmsName{who, Content::upload, std::string(rest.substr(end + 1)),
                 parse_integer(rest.substr(0, end)).value_or(0)};
}

}  // namespace

std::optional<LmsName> parse_moodle_name(std::string_view name) {
  constexpr std::string_view marker = "_assignsubmission_";
  const std::size_t at = name.find(marker);
  if (at == std::string_view::npos || at == 0) {
    return std::nullopt;
  }
  const std::string_view owner = name.substr(0, at);
  const std::string_view rest = name.substr(at + marker.size());
  const std::string_view plugin = rest.substr(0, rest.find('_'));
  LmsName parsed{.who = {std::string(owner), std::string(owner), Source::moodle},
                 .content = plugin == "onlinetext" ? Content::typed_text : Content::upload,
                 .file = std::string(rest.substr(std::min(rest.size(), plugin.size() + 1)))};
  if (const std::size_t cut = owner.rfind('_');
      cut != std::string_view::npos && is_number(owner.substr(cut + 1))) {
    parsed.who.id = owner.substr(cut + 1);
    parsed.who.name = owner.substr(0, cut);
  }
  parsed.who.moodle_folder =
      parsed.file.empty() ? name : name.substr(0, at + marker.size() + plugin.size());
  return parsed;
}

std::optional<LmsName> parse_canvas_name(std::string_view name) {
  const std::vector<std::string_view> parts = split(name, '_');
  const auto offset = [&](std::size_t part) {
    return static_cast<std::size_t>(parts[part].data() - name.data());
  };
  const auto is_late = [&](std::size_t part) { return ascii_lower(parts[part]) == "late"; };

  if (const std::size_t first = is_late(0) ? 1 : 0;
      parts.size() > first + 2 && parts[first] == "anon") {
    const std::string id(parts[first + 1]);
    if (auto parsed = with_canvas_file({.id = id, .name = "anon_" + id, .marked_late = first == 1},
                                       name.substr(offset(first + 2)))) {
      return parsed;
    }
  }
  for (std::size_t part = 1; part + 1 < parts.size(); ++part) {
    if (is_number(parts[part])) {
      const bool late = part > 1 && is_late(part - 1);
      return with_canvas_file(
          {.id = std::string(parts[part]),
           .name = std::string(name.substr(0, offset(part - (late ? 1 : 0)) - 1)),
           .marked_late = late},
          name.substr(offset(part + 1)));
    }
  }
  return std::nullopt;
}

std::optional<std::string> without_canvas_suffix(std::string_view file) {
  constexpr std::size_t uuid_size = 36;
  // The suffix stands before a chain of extensions, and which dot starts that is not known.
  for (std::size_t end = 1; end <= file.size(); ++end) {
    if (end < file.size() && file[end] != '.') {
      continue;
    }
    const std::string_view stem = file.substr(0, end);
    std::size_t dash = stem.rfind('-');
    if (end > uuid_size + 1 && stem[end - uuid_size - 1] == '-' &&
        is_uuid(stem.substr(end - uuid_size))) {
      dash = end - uuid_size - 1;
    } else if (dash == std::string_view::npos || dash == 0 || end - dash > 3 ||
               !is_number(stem.substr(dash + 1)) || stem[dash + 1] == '0') {
      continue;
    }
    return std::string(file.substr(0, dash)).append(file.substr(end));
  }
  return std::nullopt;
}

}  // namespace judge::intake
