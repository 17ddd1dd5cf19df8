#include "language/described/pattern.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace judge::language {
namespace {

std::vector<std::string_view> pattern_pieces(std::string_view pattern) {
  std::vector<std::string_view> pieces;
  while (!pattern.empty()) {
    std::size_t size = pattern.size();
    for (const std::string_view blank : {"{file}", "{line}", "{message}", "{*}"}) {
      if (pattern.starts_with(blank)) {
        size = blank.size();
        break;
      }
      size = std::min(size, pattern.find(blank));
    }
    pieces.push_back(pattern.substr(0, size));
    pattern.remove_prefix(size);
  }
  return pieces;
}

class PatternSearch {
 public:
  PatternSearch(std::string_view pattern, std::string_view text,
                const std::vector<std::string>& files)
      : pieces_(pattern_pieces(pattern)),
        text_(text),
        files_(files),
        tried_(pieces_.size() * (text.size() + 1)) {}

  std::optional<PatternMatch> first() {
    for (match_.start = 0; match_.start < text_.size(); ++match_.start) {
      if (matches(0, match_.start)) {
        return match_;
      }
    }
    return std::nullopt;
  }

 private:
  // The first success ends the search, so whatever was tried before has failed.
  bool is_new(std::size_t piece, std::size_t at) {
    auto tried = tried_[piece * (text_.size() + 1) + at];
    const bool fresh = !tried;
    tried = true;
    return fresh;
  }

  bool matches(std::size_t piece, std::size_t at) {
    if (piece == pieces_.size()) {
      return true;
    }
    const std::string_view wanted = pieces_[piece];
    if (wanted == "{*}" || wanted == "{message}") {
      return matches_text(piece, at);
    }
    if (wanted == "{file}") {
      return matches_file(piece, at);
    }
    if (wanted == "{line}") {
      return matches_line(piece, at);
    }
    return text_.substr(at).starts_with(wanted) && matches(piece + 1, at + wanted.size());
  }

  bool matches_text(std::size_t piece, std::size_t at) {
    for (std::size_t end = at; is_new(piece, end); ++end) {
      const bool line_ends = end == text_.size() || text_[end] == '\n';
      if (piece + 1 == pieces_.size() ? line_ends : matches(piece + 1, end)) {
        match_.message = pieces_[piece] == "{*}" ? match_.message : text_.substr(at, end - at);
        return true;
      }
      if (line_ends) {
        break;
      }
    }
    return false;
  }

  bool matches_file(std::size_t piece, std::size_t at) {
    if (at > 0 && continues_path(text_[at - 1])) {
      return false;
    }
    const auto found = std::ranges::find_if(files_, [&](const std::string& file) {
      return text_.substr(at).starts_with(file) && matches(piece + 1, at + file.size());
    });
    if (found != files_.end()) {
      match_.place.file = *found;
    }
    return found != files_.end();
  }

  bool matches_line(std::size_t piece, std::size_t at) {
    constexpr std::size_t most_digits = 9;
    std::string_view digits = text_.substr(at, most_digits);
    digits = digits.substr(0, digits.find_first_not_of("0123456789"));
    if (digits.empty() || !matches(piece + 1, at + digits.size())) {
      return false;
    }
    match_.place.line = static_cast<int>(parse_integer(digits).value_or(0));
    return true;
  }

  std::vector<std::string_view> pieces_;
  std::string_view text_;
  const std::vector<std::string>& files_;
  std::vector<bool> tried_;
  PatternMatch match_;
};

}  // namespace

std::optional<PatternMatch> find_pattern(std::string_view pattern, std::string_view text,
                                         const std::vector<std::string>& files) {
  return PatternSearch(pattern, text, files).first();
}

std::optional<PatternMatch> find_any_pattern(const std::vector<std::string>& patterns,
                                             std::string_view text,
                                             const std::vector<std::string>& files) {
  std::optional<PatternMatch> best;
  for (const std::string& pattern : patterns) {
    const std::optional<PatternMatch> match = find_pattern(pattern, text, files);
    if (match && (!best || match->start < best->start)) {
      best = match;
    }
  }
  return best;
}

bool continues_path(char c) {
  return is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
         contains("/_-.", {&c, 1}) || static_cast<unsigned char>(c) >= 0x80;
}

}  // namespace judge::language
