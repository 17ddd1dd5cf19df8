#include "language/native/cpp_repair.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "language/records.hpp"
#include "language/staged_build.hpp"

namespace judge::language {
namespace {

bool comes_before(const Place& a, const Place& b) {
  return std::pair(a.line, a.column) < std::pair(b.line, b.column);
}

}  // namespace

CppRepair::CppRepair(std::string_view source) : source_(source), outline_(outline_cpp(source)) {
  std::vector<CppFunction>& functions = outline_.functions;
  const auto is_within_another = [&functions](const CppFunction& member) {
    return std::ranges::any_of(functions, [&member](const CppFunction& other) {
      return other.begin < member.end && member.begin < other.end;
    });
  };
  std::vector<CppFunction> members = outline_cpp_members(source);
  std::erase_if(members, is_within_another);
  // In garbled code any token may pass for a class, and a stub has the name in a string.
  std::erase_if(members, [](const CppFunction& member) {
    return member.name.find_first_of("\"\\\n") != std::string::npos;
  });
  functions.insert(functions.end(), members.begin(), members.end());
  std::ranges::sort(functions, {}, &CppFunction::begin);
}

std::map<std::string, Failure> CppRepair::stubs() const {
  std::map<std::string, Failure> stubs;
  for (const auto& [index, breakage] : broken_) {
    stubs.emplace(stub_key(outline_.functions[index].name, breakage.failure.place.line),
                  breakage.failure);
  }
  return stubs;
}

std::string CppRepair::text() const {
  std::string text(source_);
  // From the end, so that an insertion moves nothing that is still to be replaced.
  for (std::size_t i = outline_.functions.size(); i-- > 0;) {
    const auto entry = broken_.find(i);
    if (entry == broken_.end()) {
      continue;
    }
    const CppFunction& function = outline_.functions[i];
    const std::size_t from = entry->second.whole ? function.begin : function.body_begin;
    std::replace_if(
        text.begin() + static_cast<std::ptrdiff_t>(from),
        text.begin() + static_cast<std::ptrdiff_t>(function.end), [](char c) { return c != '\n'; },
        ' ');
    if (!entry->second.whole) {
      text.insert(from, fmt::format("{{ judge_broken(\"{}\", {}); }}", function.name,
                                    entry->second.failure.place.line));
    }
  }
  return text;
}

std::optional<std::size_t> CppRepair::function_at(const Place& place) const {
  for (std::size_t i = 0; i < outline_.functions.size(); ++i) {
    const CppFunction& function = outline_.functions[i];
    if (!comes_before(place, function.first) && !comes_before(function.last, place)) {
      return i;
    }
  }
  return std::nullopt;
}

void CppRepair::remove(std::size_t function, const Failure& failure) {
  const CppFunction& outlined = outline_.functions[function];
  // Without a constructor, a destructor or an operator of its own, a class may get one by default.
  const std::string_view plain_name =
      std::string_view(outlined.name).substr(outlined.name.rfind(':') + 1);
  const bool must_stay =
      outlined.is_member && (plain_name.starts_with('~') || plain_name.starts_with("operator=") ||
                             outlined.name.starts_with(std::string(plain_name) + "::"));
  const bool whole =
      (!blamed_.insert(function).second || comes_before(failure.place, outlined.body)) &&
      !must_stay;
  replace_body(function, failure);
  if (whole) {
    broken_[function].whole = true;
    broken_names_.emplace(outlined.name, broken_[function].failure);
  }
  spread_to_callers();
}

void CppRepair::remove_callers_of(const std::string& name, const Failure& failure) {
  broken_names_.emplace(name, failure);
  spread_to_callers();
}

std::size_t CppRepair::removals() const {
  const auto wholly =
      std::ranges::count_if(broken_, [](const auto& entry) { return entry.second.whole; });
  return broken_.size() + blamed_.size() + static_cast<std::size_t>(wholly);
}

void CppRepair::replace_body(std::size_t function, const Failure& failure) {
  broken_.emplace(function, Breakage{failure});
  const std::string& name = outline_.functions[function].name;
  // Of overloads, only the call itself can tell which one is meant.
  if (std::ranges::count(outline_.functions, name, &CppFunction::name) == 1) {
    broken_names_.emplace(name, failure);
  }
}

void CppRepair::spread_to_callers() {
  for (std::size_t before = 0; before != broken_names_.size();) {
    before = broken_names_.size();
    for (std::size_t i = 0; i < outline_.functions.size(); ++i) {
      const CppFunction& function = outline_.functions[i];
      for (const std::string& callee : function.calls) {
        // A member may mean its own of that name, and meets a stub if it does not.
        const auto has_its_name = [&callee](const CppFunction& other) {
          return other.name == callee || other.name.ends_with("::" + callee);
        };
        if (broken_names_.contains(callee) && !broken_.contains(i) &&
            (!function.is_member || std::ranges::none_of(outline_.functions, has_its_name))) {
          replace_body(i, broken_helper(function.name, callee, broken_names_.at(callee)));
        }
      }
    }
  }
}

}  // namespace judge::language
