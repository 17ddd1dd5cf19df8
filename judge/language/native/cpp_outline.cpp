#include "language/native/cpp_outline.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "language/native/c_lexer.hpp"

namespace judge::language {
namespace {

using CTokens = std::span<const CToken>;

// In tokens. A head is read again at each brace in it, and no real one is so long.
constexpr std::size_t longest_head = 500;
constexpr std::size_t longest_class_name = 255;  // each member holds a copy

// The index of the brace that closes the one at `open`, or the size if there is none.
std::size_t closing_brace(CTokens tokens, std::size_t open) {
  int depth = 0;
  for (std::size_t i = open; i < tokens.size(); ++i) {
    depth += tokens[i].text == "{" ? 1 : 0;
    if (tokens[i].text == "}" && --depth == 0) {
      return i;
    }
  }
  return tokens.size();
}

// The index of the last token before the next definition, for a file whose braces do not match.
std::size_t end_by_margin(CTokens tokens, std::size_t open) {
  std::size_t last = open;
  while (last + 1 < tokens.size() &&
         (tokens[last + 1].column > 1 || tokens[last + 1].kind == CToken::Kind::symbol)) {
    ++last;
  }
  return last;
}

bool braces_match(CTokens tokens) {
  return std::ranges::count(tokens, "{", &CToken::text) ==
         std::ranges::count(tokens, "}", &CToken::text);
}

// The name in what stands before a brace, if that is the head of a free function.
std::string free_function_name(CTokens head) {
  int angles = 0;
  for (std::size_t i = 0; i < head.size(); ++i) {
    const std::string_view text = head[i].text;
    angles += text == "<" ? 1 : text == ">" ? -1 : 0;
    if (text == "operator" || (text == "=" && angles == 0)) {
      break;
    }
    if (text == "(" && angles == 0 && i > 1) {
      const bool named = head[i - 1].kind == CToken::Kind::word && head[i - 2].text != "::";
      return named ? std::string(head[i - 1].text) : "";
    }
  }
  return "";
}

// A default argument such as `= {}` opens no body.
bool inside_parameters(CTokens head) {
  int depth = 0;
  for (const CToken& token : head) {
    depth += token.text == "(" ? 1 : token.text == ")" ? -1 : 0;
  }
  return depth > 0 && head.back().text != ")";
}

// Leaves out members, qualified names, and whatever may be a local declaration. A call that is
// missed here is still caught when it happens.
std::set<std::string> called_names(CTokens tokens) {
  std::set<std::string> called;
  std::set<std::string_view> declared;
  for (std::size_t i = 1; i + 1 < tokens.size(); ++i) {
    const CToken& before = tokens[i - 1];
    const bool keyword = before.text == "return" || before.text == "else" || before.text == "do";
    const bool after_type = (before.kind == CToken::Kind::word && !keyword) || before.text == ">";
    if (after_type) {
      declared.insert(tokens[i].text);
    } else if (tokens[i].kind == CToken::Kind::word && tokens[i + 1].text == "(" &&
               before.text != "." && before.text != "->" && before.text != "::" &&
               !declared.contains(tokens[i].text)) {
      called.emplace(tokens[i].text);
    }
  }
  return called;
}

CppFunction describe_function(std::string_view source, CTokens tokens, std::size_t head_size) {
  const auto place = [](const CToken& token) { return Place{"", token.line, token.column}; };
  const auto offset = [&](const CToken& token) {
    return static_cast<std::size_t>(token.text.data() - source.data());
  };
  return {.name = free_function_name(tokens.first(head_size)),
          .first = place(tokens.front()),
          .body = place(tokens[head_size]),
          .last = place(tokens.back()),
          .begin = offset(tokens.front()),
          .body_begin = offset(tokens[head_size]),
          .end = offset(tokens.back()) + 1,
          .calls = called_names(tokens.subspan(head_size)),
          .balanced = braces_match(tokens)};
}

bool opens_namespace(CTokens head) {
  return !head.empty() && (head.front().text == "namespace" || head.back().text == "\"C\"");
}

// The name of the class that this is the head of, if it is.
std::string class_name(CTokens head) {
  std::string name;
  int angles = 0;
  for (std::size_t i = 0; i < head.size(); ++i) {
    angles += head[i].text == "<" ? 1 : head[i].text == ">" ? -1 : 0;
    if (angles == 0 && (head[i].text == "(" || head[i].text == "=" || head[i].text == "enum")) {
      return "";
    }
    if (angles == 0 && i + 1 < head.size() &&
        (head[i].text == "class" || head[i].text == "struct")) {
      name = head[i + 1].text.substr(0, longest_class_name);
    }
  }
  return name;
}

// The Stack of `int Stack` or `T Stack<T>`.
std::string_view class_at_end(CTokens tokens) {
  const auto opening = std::ranges::find(tokens.rbegin(), tokens.rend(), "<", &CToken::text);
  return tokens.back().text == ">" && tokens.rend() - opening > 1 ? opening[1].text
                                                                  : tokens.back().text;
}

struct MemberHead {
  std::string name;      // empty if it is no function's head
  std::string owner;     // if it says
  std::size_t size = 0;  // without a constructor's initialisers
};

MemberHead read_member_head(CTokens head) {
  MemberHead found{.size = head.size()};
  int angles = 0;
  for (std::size_t i = 0; found.name.empty() && i + 1 < head.size(); ++i) {
    angles += head[i].text == "<" ? 1 : head[i].text == ">" ? -1 : 0;
    if (angles == 0 && head[i].text == "=") {
      return found;
    }
    if (angles == 0 && (head[i].text == "operator" ||
                        (head[i].kind == CToken::Kind::word && head[i + 1].text == "("))) {
      const std::size_t first = i > 0 && head[i - 1].text == "~" ? i - 1 : i;
      found.name = std::string(first < i ? "~" : "") + std::string(head[i].text) +
                   std::string(head[i].text == "operator" ? head[i + 1].text : "");
      found.owner =
          first > 1 && head[first - 1].text == "::" ? class_at_end(head.first(first - 1)) : "";
    }
  }
  const auto colon = std::ranges::find(head, ":", &CToken::text);
  found.size = static_cast<std::size_t>(colon - head.begin());
  return found;
}

void add_members(std::string_view source, CTokens tokens, const std::string& owner, int depth,
                 std::vector<CppFunction>& members) {
  constexpr int deepest = 20;
  for (std::size_t start = 0, i = 0; i < tokens.size() && depth < deepest; ++i) {
    const CTokens head = tokens.subspan(start, i - start);
    const bool is_label = tokens[i].text == ":" && head.size() == 1;
    if (tokens[i].text == ";" || tokens[i].kind == CToken::Kind::directive || is_label) {
      start = i + 1;
    }
    if (tokens[i].text != "{") {
      continue;
    }
    const std::size_t open = std::exchange(i, closing_brace(tokens, i));
    if (i == tokens.size()) {
      return;
    }
    if (head.size() > longest_head) {
      continue;
    }
    const MemberHead member = read_member_head(head);
    const bool is_initialiser =
        member.size < head.size() && head.back().text != ")" && head.back().text != "}";
    if (opens_namespace(head) || !class_name(head).empty()) {
      add_members(source, tokens.subspan(open + 1, i - open - 1), class_name(head), depth + 1,
                  members);
      start = i + 1;
    } else if (!member.name.empty() && !inside_parameters(head) && !is_initialiser) {
      if (!owner.empty() || !member.owner.empty()) {
        members.push_back(
            describe_function(source, tokens.subspan(start, i + 1 - start), member.size));
        members.back().name = (owner.empty() ? member.owner : owner) + "::" + member.name;

        members.back().is_member = true;
      }
      start = i + 1;
    }
  }
}

}  // namespace

std::vector<CppFunction> outline_cpp_members(std::string_view source) {
  const std::vector<CToken> tokens = lex_c(source);
  std::vector<CppFunction> members;
  if (braces_match(tokens)) {
    add_members(source, tokens, "", 0, members);
  }
  return members;
}

CppOutline outline_cpp(std::string_view source) {
  const std::vector<CToken> all = lex_c(source);
  const CTokens tokens(all);
  CppOutline outline;
  const auto find_end = braces_match(tokens) ? closing_brace : end_by_margin;
  int namespaces = 0;
  for (std::size_t start = 0, i = 0; i < tokens.size(); ++i) {
    const CToken& token = tokens[i];
    start = i - start > longest_head ? i : start;
    const CTokens head = tokens.subspan(start, i - start);
    if (token.kind == CToken::Kind::word) {
      outline.names.emplace(token.text);
    } else if (token.kind == CToken::Kind::directive) {
      for (const CToken& word : lex_c(token.text.substr(1))) {
        outline.names.emplace(word.text);
      }
      start = i + 1;
    } else if (token.text == ";") {
      start = i + 1;
    } else if (token.text == "}" || (token.text == "{" && opens_namespace(head))) {
      namespaces += token.text == "{" ? 1 : -1;
      start = i + 1;
    } else if (token.text == "{") {
      i = find_end(tokens, i);
      if (i == tokens.size() || (free_function_name(head).empty() &&
                                 !braces_match(tokens.subspan(start, i + 1 - start)))) {
        outline.balanced = false;
      } else if (!inside_parameters(head)) {
        if (!free_function_name(head).empty()) {
          outline.functions.push_back(
              describe_function(source, tokens.subspan(start, i + 1 - start), head.size()));
        }
        start = i + 1;
      }
    }
  }
  outline.balanced = outline.balanced && namespaces == 0;
  return outline;
}

}  // namespace judge::language
