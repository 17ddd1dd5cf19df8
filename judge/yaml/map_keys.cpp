#include "yaml/map_keys.hpp"

#include <fmt/core.h>

#include <map>
#include <utility>

namespace judge::yaml {

void settle_keys(TreeNode& map, const std::string& file, Findings& findings) {
  const auto complain = [&](const TreeNode& node, std::string_view message, std::string_view cure) {
    findings.error({file, node.line, node.column}, message, cure);
  };
  std::vector<TreeNode> entries = std::exchange(map.children, {});
  std::vector<TreeNode> bases;
  std::map<std::string, int> lines;
  for (std::size_t i = 0; i + 1 < entries.size(); i += 2) {
    TreeNode& key = entries[i];
    TreeNode& value = entries[i + 1];
    if (key.kind != TreeNode::Kind::scalar) {
      complain(key, "a key must be a word", "If this is text, put it in quotes.");
    } else if (const auto [first, is_new] = lines.emplace(key.text, key.line); !is_new) {
      complain(key, fmt::format("'{}' is already given on line {}", key.text, first->second),
               "Remove one of the two. A new list item starts with '- '.");
    } else if (key.bare && key.text == "<<") {
      bases = value.kind == TreeNode::Kind::list ? std::move(value.children) : std::vector{value};
    } else {
      map.children.push_back(std::move(key));
      map.children.push_back(std::move(value));
    }
  }
  for (TreeNode& base : bases) {
    if (base.kind != TreeNode::Kind::map) {
      complain(base, "'<<' can merge only maps", "Name a map's anchor, as in '<<: *base'.");
      continue;
    }
    for (std::size_t i = 0; i < base.children.size(); i += 2) {
      if (lines.emplace(base.children[i].text, 0).second) {
        map.children.push_back(std::move(base.children[i]));
        map.children.push_back(std::move(base.children[i + 1]));
      }
    }
  }
}

}  // namespace judge::yaml
