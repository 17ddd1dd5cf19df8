#include "language/java/java_members.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "base/strings.hpp"
#include "language/native/c_lexer.hpp"

namespace judge::language {
namespace {

// No class file can have a longer name, and each member holds a copy.
constexpr std::size_t longest_class_path = 255;

// Apart from text blocks, Java's tokens are near enough to C's.
std::string without_text_blocks(std::string_view source) {
  constexpr std::string_view quotes = R"(""")";
  std::string text(source);
  for (std::size_t at = text.find(quotes); at != std::string::npos; at = text.find(quotes, at)) {
    for (const std::size_t end = std::min(text.find(quotes, at + 3), text.size() - 3) + 3; at < end;
         ++at) {
      text[at] = text[at] == '\n' ? '\n' : '0';
    }
  }
  return text;
}

class MemberReader {
 public:
  explicit MemberReader(std::string_view source)
      : text_(without_text_blocks(source)),
        tokens_(lex_c(text_)),
        balanced_(excess_of_braces(0, tokens_.size()) == 0) {}

  JavaMembers read() && {
    int parentheses = 0;
    bool is_in_initialiser = false;
    for (std::size_t start = 0, i = 0; i < tokens_.size(); ++i) {
      const std::string_view text = tokens_[i].text;
      parentheses = std::max(0, parentheses + (text == "(" ? 1 : text == ")" ? -1 : 0));
      const bool opens = text == "{" && parentheses == 0;
      is_in_initialiser = is_in_initialiser || (opens && index_of("=", start, i) < i);
      if (opens && !is_in_initialiser) {
        i = read_block(start, i);
      } else if (text == "{") {
        i = last_of_block(start, i);
        continue;
      } else if (text == ";" && i > start &&
                 (!owners_.empty() || tokens_[start].text == "import")) {
        add(start, i + 1, i);
      } else if (text == "}" && !owners_.empty()) {
        owners_.pop_back();
      } else if (text != ";") {
        continue;
      }
      start = i + 1;
      parentheses = 0;
      is_in_initialiser = false;
    }
    return std::move(found_);
  }

 private:
  std::size_t offset(std::size_t index) const {
    return static_cast<std::size_t>(tokens_[index].text.data() - text_.data());
  }

  std::ptrdiff_t excess_of_braces(std::size_t begin, std::size_t end) const {
    const std::span<const CToken> part = std::span(tokens_).subspan(begin, end - begin);
    return std::ranges::count(part, "{", &CToken::text) -
           std::ranges::count(part, "}", &CToken::text);
  }

  // Outside an annotation's parentheses. `end` if there is none.
  std::size_t index_of(std::string_view wanted, std::size_t begin, std::size_t end) const {
    for (std::size_t i = begin; i < end; ++i) {
      if (tokens_[i].text == "@" && i + 2 < end && tokens_[i + 2].text == "(") {
        while (i + 1 < end && tokens_[i].text != ")") {
          ++i;
        }
      } else if (tokens_[i].text == wanted) {
        return i;
      }
    }
    return end;
  }

  std::size_t last_of_block(std::size_t start, std::size_t open) const {
    int depth = 0;
    for (std::size_t i = open; i < tokens_.size(); ++i) {
      depth += tokens_[i].text == "{" ? 1 : tokens_[i].text == "}" ? -1 : 0;
      const bool is_at_margin = i > open && tokens_[i].line > tokens_[i - 1].line &&
                                tokens_[i].column <= tokens_[start].column;
      if (!balanced_ && is_at_margin) {
        return tokens_[i].text == "}" && tokens_[i].column == tokens_[start].column ? i : i - 1;
      }
      if (depth == 0 && (balanced_ || tokens_[i].line == tokens_[start].line)) {
        return i;
      }
    }
    return tokens_.size() - 1;
  }

  // Returns the index of the last token that it took.
  std::size_t read_block(std::size_t start, std::size_t open) {
    const std::size_t parenthesis = index_of("(", start, open);
    for (std::size_t i = start; i + 1 < parenthesis; ++i) {
      const bool is_record =
          tokens_[i].text == "record" && i + 2 < open && contains("(<", tokens_[i + 2].text);
      if (is_record || tokens_[i].text == "class" || tokens_[i].text == "interface" ||
          tokens_[i].text == "enum") {
        owners_.emplace_back(tokens_[i + 1].text);
        std::string path = join(owners_, ".");
        if (path.size() > longest_class_path) {
          owners_.pop_back();
          return last_of_block(start, open);
        }
        found_.classes.push_back({owners_.back(), std::move(path), offset(open) + 1});
        return open;
      }
    }
    const std::size_t last = last_of_block(start, open);
    if (parenthesis < open && parenthesis > start) {
      add(start, open, last);
    }
    return last;
  }

  // `open` is past `last` if it has no body.
  void add(std::size_t start, std::size_t open, std::size_t last) {
    const std::size_t head_end = std::min(open, last);
    const std::size_t equals = index_of("=", start, head_end);
    const std::size_t after_name = index_of("(", start, equals);
    const std::size_t end = offset(last) + tokens_[last].text.size();
    found_.members.push_back(
        {.name = std::string(tokens_[start].text == "import" || after_name == start
                                 ? ""
                                 : tokens_[after_name - 1].text),
         .owner = join(owners_, "$"),
         .first = {"", tokens_[start].line, tokens_[start].column},
         .last = {"", tokens_[last].line, tokens_[last].column},
         .begin = offset(start),
         .body_begin = open > last ? end : offset(open),
         .end = end,
         .is_method = after_name < equals,
         .is_static = index_of("static", start, after_name) < after_name,
         .balanced = excess_of_braces(start, last + 1) == 0});
  }

  std::string text_;
  std::vector<CToken> tokens_;
  bool balanced_;
  std::vector<std::string> owners_;
  JavaMembers found_;
};

}  // namespace

JavaMembers java_members(std::string_view source) {
  return MemberReader(source).read();
}

}  // namespace judge::language
