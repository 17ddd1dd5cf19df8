#include "sandbox/transcript.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/strings.hpp"

namespace judge::sandbox {
namespace {

constexpr std::size_t opening_lines = 8;
constexpr std::size_t closing_lines = 15;
constexpr std::size_t longest_line = 600;

}  // namespace

void Transcript::add(std::string_view speaker, std::string_view bytes) {
  while (!bytes.empty()) {
    if (lines_.empty() || lines_.back().is_whole || lines_.back().speaker != speaker) {
      if (lines_.size() == opening_lines + closing_lines) {
        lines_.erase(lines_.begin() + opening_lines);
        ++left_out_;
      }
      lines_.push_back({speaker});
    }
    Line& line = lines_.back();
    const std::size_t end = std::min(bytes.find('\n'), bytes.size());
    line.text += bytes.substr(0, std::min(end, longest_line - line.text.size()));
    line.is_whole = end < bytes.size();
    bytes.remove_prefix(std::min(end + 1, bytes.size()));
  }
}

std::string Transcript::text() const {
  std::string text;
  for (std::size_t i = 0; i < lines_.size(); ++i) {
    if (i == opening_lines && left_out_ > 0) {
      text += fmt::format("({} left out)\n", count_of(left_out_, "line"));
    }
    text += fmt::format("{}: {}\n", lines_[i].speaker, lines_[i].text);
  }
  return text;
}

}  // namespace judge::sandbox
