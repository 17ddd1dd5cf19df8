#include "language/described/placeholders.hpp"

#include <utility>

#include "base/strings.hpp"

namespace judge::language {
namespace {

std::vector<std::string> fill_in_word(const std::string& word, const Placeholders& values) {
  std::vector<std::string> starts{""};
  std::size_t done = 0;
  for (const Placeholder& placeholder : placeholders_in(word)) {
    const auto found = values.find(placeholder.name);
    if (found == values.end()) {
      return {};
    }
    std::vector<std::string> longer;
    for (std::string& start : starts) {
      start += word.substr(done, placeholder.start - done);
      for (const std::string& value : found->second) {
        const auto number = placeholder.added > 0 ? parse_integer(value) : std::nullopt;
        longer.push_back(start + (number ? std::to_string(*number + placeholder.added) : value));
      }
    }
    starts = std::move(longer);
    done = placeholder.start + placeholder.size;
  }
  for (std::string& start : starts) {
    start += word.substr(done);
  }
  return starts;
}

}  // namespace

std::vector<Placeholder> placeholders_in(std::string_view word) {
  constexpr std::size_t most_digits = 6;
  std::vector<Placeholder> found;
  for (std::size_t at = word.find('{'); at != std::string_view::npos; at = word.find('{', at + 1)) {
    const std::size_t name_end = word.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", at + 1);
    const std::size_t end = word.find('}', at);
    if (end == std::string_view::npos || name_end == at + 1 || (at > 0 && word[at - 1] == '$')) {
      continue;
    }
    const std::string_view sum = word.substr(name_end, end - name_end);
    const auto added =
        sum.starts_with('+') && sum.size() <= most_digits ? parse_integer(sum) : std::nullopt;
    if (sum.empty() || added) {
      found.push_back({at, end + 1 - at, std::string(word.substr(at + 1, name_end - at - 1)),
                       static_cast<int>(added.value_or(0))});
    }
  }
  return found;
}

std::vector<std::string> fill_in(const std::vector<std::string>& words,
                                 const Placeholders& values) {
  std::vector<std::string> filled;
  for (const std::string& word : words) {
    const std::vector<std::string> more = fill_in_word(word, values);
    filled.insert(filled.end(), more.begin(), more.end());
  }
  return filled;
}

Blob pack_placeholders(const Placeholders& values) {
  std::string packed;
  for (const auto& [name, list] : values) {
    for (const std::string& value : list) {
      packed.append(name).append(1, '\0').append(value).append(1, '\0');
    }
  }
  return packed;
}

Placeholders unpack_placeholders(const Blob& packed) {
  Placeholders values;
  const std::vector<std::string_view> fields = split(packed.view(), '\0');
  for (std::size_t i = 0; i + 2 < fields.size(); i += 2) {
    values[std::string(fields[i])].emplace_back(fields[i + 1]);
  }
  return values;
}

}  // namespace judge::language
