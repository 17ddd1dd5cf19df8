#include "intake/html_text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "base/encoding.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace judge::intake {
namespace {

// The character that `name` stands for between '&' and ';', or 0.
char32_t entity_value(std::string_view name) {
  constexpr std::array<std::pair<std::string_view, char32_t>, 6> named{
      {{"lt", '<'}, {"gt", '>'}, {"amp", '&'}, {"quot", '"'}, {"apos", '\''}, {"nbsp", 0xA0}}};
  for (const auto& [known, value] : named) {
    if (name == known) {
      return value;
    }
  }
  if (!name.starts_with('#')) {
    return 0;
  }
  const bool hex = name.starts_with("#x") || name.starts_with("#X");
  name.remove_prefix(hex ? 2 : 1);
  unsigned value = 0;
  const auto parsed = std::from_chars(name.begin(), name.end(), value, hex ? 16 : 10);
  return parsed.ptr == name.end() && value <= 0x10FFFF ? value : 0;
}

std::string decode_entities(std::string_view text) {
  constexpr std::size_t longest_entity = 10;
  std::string decoded;
  while (!text.empty()) {
    const std::size_t end = text[0] == '&' ? text.substr(0, longest_entity).find(';') : 0;
    const char32_t value = end > 0 && end < text.size() ? entity_value(text.substr(1, end - 1)) : 0;
    if (value != 0) {
      decoded += to_utf8(value);
    } else {
      decoded += text[0];
    }
    text.remove_prefix(value != 0 ? end + 1 : 1);
  }
  return decoded;
}

class TextExtractor {
 public:
  void add_text(std::string_view raw) {
    if (!skipping_.empty()) {
      return;
    }
    if (in_pre_) {
      code_ += decode_entities(raw);
      return;
    }
    // A line break beside a tag only lays out the HTML.
    if (trim(raw).empty() && contains(raw, "\n")) {
      return;
    }
    if (raw.starts_with('\n') && (prose_.empty() || prose_.ends_with('\n'))) {
      raw.remove_prefix(1);
    }
    prose_ += decode_entities(raw);
  }

  void add_tag(std::string_view tag) {
    const bool closes = tag.starts_with('/');
    tag.remove_prefix(closes ? 1 : 0);
    const std::string name = ascii_lower(tag.substr(0, tag.find_first_of(" \t\n/")));
    std::string& text = in_pre_ ? code_ : prose_;
    if (!skipping_.empty()) {
      skipping_ = closes && name == skipping_ ? "" : skipping_;
    } else if (name == "title" || name == "style" || name == "script" || name == "h1") {
      skipping_ = closes ? "" : name;
    } else if (name == "br") {
      text += '\n';
    } else if (name == "p" || name == "div" || name == "pre" || name == "li" || name == "tr") {
      text += text.empty() || text.ends_with('\n') ? "" : "\n";
      in_pre_ = name == "pre" ? !closes : in_pre_;
    }
  }

  std::string finish() const {
    // Editors keep indentation by turning spaces into no-break spaces.
    const std::string text = replace_all(trim(code_).empty() ? prose_ : code_, "\u00A0", " ");
    return trim(text).empty() ? "" : std::string(trim_end(text)) + "\n";
  }

 private:
  std::string prose_;
  std::string code_;
  std::string skipping_;  // the tag whose end is awaited
  bool in_pre_ = false;
};

}  // namespace

std::string text_of_html(std::string_view html) {
  const auto decoded = decode_text(html);
  const std::string page = unify_line_ends(decoded ? decoded->text : "");
  TextExtractor extractor;
  for (std::string_view rest = page; !rest.empty();) {
    const std::size_t open = std::min(rest.find('<'), rest.size());
    extractor.add_text(rest.substr(0, open));
    rest.remove_prefix(open);
    const std::size_t close = rest.find(rest.starts_with("<!--") ? "-->" : ">");
    if (close == std::string_view::npos) {
      extractor.add_text(rest);
      break;
    }
    extractor.add_tag(rest.substr(1, close - 1));
    rest.remove_prefix(rest.find('>', close) + 1);
  }
  return extractor.finish();
}

}  // namespace judge::intake
