#include "language/java/java_outline.hpp"

#include <algorithm>
#include <climits>
#include <span>
#include <utility>

#include "base/strings.hpp"
#include "syntax/lexer.hpp"

namespace judge::language {
namespace {

struct JavaToken {
  std::string text;  // a symbol, or a name with the parts that follow it
  int line = 0;
};

bool is_java_letter(char c) {
  return is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '$' ||
         static_cast<unsigned char>(c) >= 0x80;
}

void add_java_token(std::vector<JavaToken>& tokens, std::string_view text, int line) {
  const bool follows_name = !tokens.empty() && is_java_letter(tokens.back().text.front());
  const bool follows_dot = follows_name && tokens.back().text.ends_with('.');
  if (follows_dot ? is_java_letter(text.front()) || text == "*" : follows_name && text == ".") {
    tokens.back().text += text;
  } else {
    tokens.push_back({std::string(text), line});
  }
}

std::vector<JavaToken> java_tokens(std::string_view source) {
  using Kind = syntax::Token::Kind;
  std::vector<JavaToken> tokens;
  for (const syntax::Token& token : syntax::Lexers().of_file(".java")->lex(source)) {
    if (token.kind != Kind::comment && token.kind != Kind::string) {
      add_java_token(tokens, token.text, token.line);
    }
  }
  return tokens;
}

// Takes one array of strings, or nothing.
bool declares_java_main(std::span<const JavaToken> tokens) {
  if (tokens.size() < 4 || tokens[0].text != "void" || tokens[1].text != "main" ||
      tokens[2].text != "(") {
    return false;
  }
  std::string parameters;
  for (std::size_t i = 3; i < tokens.size() && tokens[i].text != ")" && tokens[i].text != "(";
       ++i) {
    parameters += tokens[i].text;
  }
  return parameters.empty() || (contains(parameters, "String") && !contains(parameters, ",") &&
                                (contains(parameters, "[") || contains(parameters, "..")));
}

class JavaOutliner {
 public:
  JavaOutline read(std::span<const JavaToken> tokens) {
    for (; !tokens.empty(); tokens = tokens.subspan(1)) {
      const std::string& text = tokens[0].text;
      if (!is_java_letter(text.front())) {
        read_symbol(text);
        continue;
      }
      outline_.names.emplace(text, tokens[0].line);
      is_public_ = is_public_ || text == "public";
      if (tokens.size() > 2 && is_java_letter(tokens[1].text.front())) {
        read_declaration(tokens);
      }
    }
    if (outline_.main_classes.empty()) {
      outline_.main_classes = without_arguments_;
    }
    return std::move(outline_);
  }

 private:
  void read_symbol(const std::string& symbol) {
    if (symbol == "{") {
      scopes_.push_back(std::exchange(opening_, ""));
    } else if (symbol == "}" && !scopes_.empty()) {
      scopes_.pop_back();
    }
    // The braces of an annotation's values may stand between "public" and "class".
    parentheses_ += static_cast<int>(symbol == "(") - static_cast<int>(symbol == ")");
    is_public_ = is_public_ && (parentheses_ > 0 || !contains(";{}", symbol));
  }

  void read_declaration(std::span<const JavaToken> tokens) {
    const std::string& keyword = tokens[0].text;
    const std::string& name = tokens[1].text;
    const bool is_record = keyword == "record" && contains("(<", tokens[2].text);
    if (keyword == "package" && outline_.package.empty()) {
      // No path can be longer, and the full name of each class holds a copy.
      outline_.package = name.substr(0, PATH_MAX);
    } else if (keyword == "class" || keyword == "interface" || keyword == "enum" || is_record) {
      opening_ = name;
      outline_.types.insert(name);
      if (scopes_.empty()) {
        outline_.top_types.push_back(name);
        outline_.public_type = is_public_ ? name : outline_.public_type;
      }
    } else if (declares_java_main(tokens) && std::ranges::count(scopes_, "") == 0) {
      (tokens[3].text == ")" ? without_arguments_ : outline_.main_classes)
          .push_back(join(scopes_, "$"));
    }
  }

  JavaOutline outline_;
  std::vector<std::string> without_arguments_;  // only since Java 25 can these start a program
  std::vector<std::string> scopes_;             // a type's name, or "" for any other braces
  std::string opening_;
  int parentheses_ = 0;
  bool is_public_ = false;
};

}  // namespace

JavaOutline outline_java(std::string_view source) {
  return JavaOutliner().read(java_tokens(source));
}

}  // namespace judge::language
