// Enough of Java's grammar to tell where a file belongs, what it needs and how it starts.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace judge::language {

struct JavaOutline {
  std::string package;
  std::string public_type;
  std::vector<std::string> top_types;
  std::set<std::string> types;  // nested ones too
  // Those with a main method, as in "Outer$Inner". A method outside any class gives "".
  std::vector<std::string> main_classes;
  // Each name with the parts that follow it, as in "java.util.List" or "java.util.*", and the line
  // of its first use.
  std::map<std::string, int> names;
};

// Comments and literals do not count. Never fails.
JavaOutline outline_java(std::string_view source);

}  // namespace judge::language
