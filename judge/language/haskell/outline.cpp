#include "language/haskell/outline.hpp"

#include <algorithm>
#include <span>

#include "base/strings.hpp"

namespace judge::language {
namespace {

using HsTokens = std::span<const HsToken>;

// `words` has a space before and after each.
bool is_among(const HsToken& token, std::string_view words) {
  return contains(words, " " + std::string(token.text) + " ");
}

int bracket_step(const HsToken& token) {
  return is_among(token, " ( [ { ") ? 1 : is_among(token, " ) ] } ") ? -1 : 0;
}

// A line that starts with `where` or a guard belongs to the one above, even at the margin.
bool can_start_declaration(HsTokens rest) {
  if (rest[0].text == "deriving") {
    return rest.size() > 1 && rest[1].text == "instance";
  }
  return !is_among(rest[0], " where then else of in | = -> :: ++ : $ . && || ) ] } , ` ");
}

// The index of the first `=`, guard or `::` outside brackets, or the size if there is none.
std::size_t left_side_size(HsTokens tokens) {
  int depth = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    depth += bracket_step(tokens[i]);
    // No pattern holds `=`, so a bracket that is still open there was left open by mistake.
    if (tokens[i].text == "=" ? depth <= 0 || tokens[0].kind == HsToken::Kind::variable
                              : depth <= 0 && is_among(tokens[i], " | :: \u2237 ")) {
      return i;
    }
  }
  return tokens.size();
}

std::vector<HsToken> listed_names(HsTokens tokens) {
  std::vector<HsToken> names;
  for (const HsToken& token : tokens) {
    if (token.kind == HsToken::Kind::variable || token.kind == HsToken::Kind::symbol) {
      names.push_back(token);
    }
  }
  return names;
}

// What `x <+> y`, x `op` y, `f x`, `(<+>) x y` or the pattern `(a, b)` defines.
std::vector<HsToken> defined_names(HsTokens left) {
  const bool starts_with_name = left[0].kind == HsToken::Kind::variable && left[0].text != "_";
  int depth = 0;
  for (std::size_t i = 0; i + 1 < left.size() && (!starts_with_name || i <= 1); ++i) {
    depth += bracket_step(left[i]);
    const bool is_prefix = is_among(left[i], " ! ~ ") && left[i].end() == left[i + 1].offset;
    if (depth == 0 && left[i].text == "`") {
      return {left[i + 1]};
    }
    if (depth == 0 && left[i].kind == HsToken::Kind::symbol && !is_prefix && left[i].text != "@" &&
        !left[i].text.starts_with(':')) {
      return {left[i]};
    }
  }
  if (starts_with_name) {
    return {left[0]};
  }
  if (left.size() > 2 && left[1].kind == HsToken::Kind::symbol && left[2].text == ")") {
    return {left[1]};
  }
  std::vector<HsToken> names = listed_names(left);
  std::erase_if(names,
                [](const HsToken& t) { return t.kind == HsToken::Kind::symbol || t.text == "_"; });
  // `Trace m = ...` is a misspelt function rather than a definition of m.
  return left[0].kind == HsToken::Kind::constructor && names.size() + 1 == left.size() &&
                 left[0].text != "Just"
             ? std::vector{left[0]}
             : names;
}

HsDeclaration classify_declaration(HsTokens tokens) {
  using Kind = HsDeclaration::Kind;
  HsDeclaration declaration{.tokens = {tokens.begin(), tokens.end()}};
  declaration.misleads_parser = std::ranges::count(tokens, "{", &HsToken::text) >
                                std::ranges::count(tokens, "}", &HsToken::text);
  const std::size_t left = left_side_size(tokens);
  if (tokens[0].text == "import") {
    declaration.kind = Kind::import;
    const auto module = std::ranges::find(tokens, HsToken::Kind::constructor, &HsToken::kind);
    declaration.names.assign(module, module == tokens.end() ? module : module + 1);
  } else if (is_among(tokens[0], " infix infixl infixr ")) {
    declaration.kind = Kind::signature;
    declaration.names = listed_names(tokens.subspan(1));
  } else if (left == 0 || left == tokens.size() || tokens[0].kind == HsToken::Kind::pragma ||
             is_among(tokens[0],
                      " data type newtype class instance deriving default foreign module {- ")) {
    return declaration;
  } else if (is_among(tokens[left], " :: \u2237 ") &&
             (left == 1 || tokens[0].text == "(" || tokens[1].text == ",")) {
    declaration.kind = Kind::signature;
    declaration.names = listed_names(tokens.first(left));
  } else {
    declaration.kind = Kind::equation;
    declaration.names = defined_names(tokens.first(left));
  }
  return declaration;
}

// Text without `=` that starts with its neighbour's name is an unfinished equation of that name.
void adopt_unfinished_equations(std::vector<HsDeclaration>& declarations) {
  for (std::size_t i = 0; i < declarations.size(); ++i) {
    HsDeclaration& declaration = declarations[i];
    for (const std::size_t j : {i - 1, i + 1}) {
      if (declaration.kind == HsDeclaration::Kind::other && j < declarations.size() &&
          std::ranges::count(declarations[j].names, declaration.tokens[0].text, &HsToken::text) >
              0) {
        declaration.kind = HsDeclaration::Kind::equation;
        declaration.names = {declaration.tokens[0]};
      }
    }
  }
}

// Whether an indented line, after an empty one, is a definition that was meant for the margin.
bool is_stray_definition(HsTokens before, HsTokens rest) {
  const auto opens_block = [](const HsToken& t) { return is_among(t, " where let do of { "); };
  if (rest[0].kind != HsToken::Kind::variable || rest[0].line < before.back().line + 2 ||
      opens_block(rest[0]) || !can_start_declaration(rest) ||
      left_side_size(before) == before.size() || std::ranges::any_of(before, opens_block)) {
    return false;
  }
  const std::size_t left = left_side_size(rest);
  return left < rest.size() && rest[left].line == rest[0].line &&
         (rest[left].text == "=" || left == 1) && before.back().kind != HsToken::Kind::symbol &&
         std::ranges::none_of(rest.first(left), opens_block);
}

std::vector<HsDeclaration> split_declarations(HsTokens body) {
  int margin = body[0].column;
  for (const HsToken& token : body) {
    margin = token.kind == HsToken::Kind::variable ? std::min(margin, token.column) : margin;
  }
  std::vector<HsDeclaration> declarations;
  for (std::size_t start = 0, i = 1; i <= body.size(); ++i) {
    const HsTokens current = body.subspan(start, i - start);
    if (i == body.size() ||
        (body[i].column <= margin ? can_start_declaration(body.subspan(i))
                                  : is_stray_definition(current, body.subspan(i)))) {
      declarations.push_back(classify_declaration(current));
      declarations.back().misleads_parser |= current[0].column > margin;
      start = i;
    }
  }
  adopt_unfinished_equations(declarations);
  return declarations;
}

// Lines of the C preprocessor may stand before the header.
HsTokens from_header(HsTokens tokens) {
  auto token = tokens.begin();
  while (token != tokens.end() && token->text == "#" && token->column == 1) {
    const int line = token->line;
    token = std::find_if(token, tokens.end(), [line](const HsToken& t) { return t.line > line; });
  }
  return token != tokens.end() && token->text == "module" ? HsTokens(token, tokens.end()) : tokens;
}

}  // namespace

HsOutline outline_haskell(std::string_view source) {
  const std::vector<HsToken> all = lex_haskell(source);
  HsTokens rest(all);
  HsOutline outline;
  for (; !rest.empty() && rest[0].kind == HsToken::Kind::pragma; rest = rest.subspan(1)) {
    outline.pragmas.push_back(rest[0]);
  }
  rest = from_header(rest);
  const auto where = std::ranges::find(rest, "where", &HsToken::text);
  if (where != rest.end() && rest[0].text == "module" &&
      rest[1].kind == HsToken::Kind::constructor &&
      std::ranges::count(rest.begin(), where, "=", &HsToken::text) == 0) {
    outline.header.assign(rest.begin(), where + 1);
    outline.module = rest[1].text;
    rest = rest.subspan(outline.header.size());
  }
  if (!rest.empty()) {
    outline.declarations = split_declarations(rest);
  }
  return outline;
}

}  // namespace judge::language
