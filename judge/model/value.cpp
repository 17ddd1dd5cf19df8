#include "model/value.hpp"

#include <array>

#include "base/strings.hpp"

namespace judge {

std::string to_string(const Type& type) {
  constexpr std::array names{"bool",    "int",  "real",  "char",    "string",
                             "picture", "list", "tuple", "optional"};
  std::vector<std::string> elements;
  elements.reserve(type.elements.size());
  for (const Type& element : type.elements) {
    elements.push_back(to_string(element));
  }
  const std::string name = names.at(static_cast<std::size_t>(type.kind));
  return elements.empty() ? name : name + "<" + join(elements, ", ") + ">";
}

}  // namespace judge
