// The only file that includes yaml-cpp. It takes the parser's events and not its nodes, which hide
// duplicate keys, share aliases and can form cycles.
#include <fmt/core.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <sstream>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "yaml/map_keys.hpp"
#include "yaml/node.hpp"
#include "yaml/source.hpp"

namespace judge::yaml {
namespace {

struct GiveUp {
  Slip slip;
};

Slip too_much(std::size_t at) {
  return {at,
          fmt::format("this file holds more than {} values or {} MiB, counting what aliases repeat",
                      most_values, most_bytes >> 20),
          "Split it, or move long texts into files of their own."};
}

// yaml-cpp turns the escapes \_ and \N into single bytes.
std::string mend_escapes(std::string_view text) {
  std::string mended;
  while (!text.empty()) {
    const Utf8Unit unit = first_unit(text);
    mended += to_utf8(unit.code_point.value_or(static_cast<unsigned char>(text.front())));
    text.remove_prefix(unit.bytes.size());
  }
  return mended;
}

class TreeBuilder : public YAML::EventHandler {
 public:
  TreeBuilder(const std::string& file, std::string_view source, Findings& findings)
      : file_(file), source_(source), findings_(findings) {}

  void report(const Slip& slip) {
    const std::string_view before = source_.substr(0, std::min(slip.at, source_.size() - 1));
    findings_.error({file_, static_cast<int>(std::ranges::count(before, '\n')) + 1,
                     static_cast<int>(count_units(before.substr(before.rfind('\n') + 1))) + 1},
                    slip.message, slip.cure);
  }

  TreeNode finish() {
    for (const auto& [id, anchor] : anchors_) {
      if (!anchor.used && anchor.node.children.empty()) {
        complain(anchor.node, "YAML takes a word that starts with & for an anchor, and drops it",
                 "Put the text in quotes, or remove the unused anchor.");
      }
    }
    return std::move(root_);
  }

  void OnDocumentStart(const YAML::Mark& mark) override {
    // A stray comma makes the parser report empty documents for ever.
    if (++documents_ > 2) {
      throw GiveUp{second_document(offset(mark))};
    }
  }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    if (documents_ > 1) {
      return;
    }
    TreeNode node = start(mark, TreeNode::Kind::empty, "");
    const std::string_view rest = source_.substr(content_offset(source_, offset(mark)), 5);
    const std::string_view word = rest.substr(0, rest.find_first_of(" \t\n,]}"));
    if (word == "~" || ascii_lower(word) == "null") {
      node.kind = TreeNode::Kind::null;
      node.text = word;
    } else if (!open_.empty()) {
      // The mark is that of whatever follows, perhaps many lines on.
      const TreeNode& parent = open_.back().node;
      const bool has_key = parent.kind == TreeNode::Kind::map && parent.children.size() % 2 == 1;
      if (has_key || (!parent.bare && mark.line > 0 && anchor == YAML::NullAnchor)) {
        node.line = has_key ? parent.children.back().line
                            : dash_line_before(source_, offset(mark), mark.line);
        node.column = has_key ? parent.children.back().column : parent.column;
      }
    }
    add(std::move(node), anchor, {1, 0, 0});
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t id) override {
    const auto found = anchors_.find(id);
    if (found == anchors_.end()) {
      throw GiveUp{{offset(mark), "this alias is inside its own anchor", "Remove the alias."}};
    }
    found->second.used = true;
    spend(mark, found->second.size);
    add(found->second.node, YAML::NullAnchor, found->second.size);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    TreeNode node = start(mark, TreeNode::Kind::scalar, tag);
    spend(mark, {0, value.size(), 0});
    node.bare = tag == "?";
    node.text = node.bare ? trim_end(value) : value;
    if (!is_utf8(node.text)) {
      node.text = mend_escapes(node.text);
    }
    const std::size_t owner = open_.empty() ? 0 : open_.back().node.column - 1;
    const ScalarReading reading = inspect_scalar(source_, content_offset(source_, offset(mark)),
                                                 node.text, {owner, widest_step_});
    node.hazard = reading.hazard;
    if (reading.slip) {
      give_up_or_report(*reading.slip);
    }
    add(std::move(node), anchor, {1, value.size(), 0});
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override {
    open(mark, start(mark, TreeNode::Kind::list, tag), anchor, style);
  }
  void OnSequenceEnd() override { close(); }

  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    open(mark, start(mark, TreeNode::Kind::map, tag), anchor, style);
  }
  void OnMapEnd() override {
    settle_keys(open_.back().node, file_, findings_);
    close();
  }

 private:
  struct Size {
    std::size_t values = 0;
    std::size_t bytes = 0;
    std::size_t depth = 0;
  };
  struct Anchor {
    TreeNode node;
    Size size;
    bool used = false;
  };
  struct Open {
    TreeNode node;
    YAML::anchor_t anchor = YAML::NullAnchor;
    Size size{1, 0, 1};
  };

  static Slip second_document(std::size_t at) {
    return {at, "YAML sees a second document here, and would ignore it",
            "Remove the '---' or stray text, and indent no line less than the file's first."};
  }

  std::size_t offset(const YAML::Mark& mark) const {
    return std::min(static_cast<std::size_t>(std::max(mark.pos, 0)), source_.size() - 1);
  }

  void complain(const TreeNode& node, std::string_view message, std::string_view cure) {
    findings_.error({file_, node.line, node.column}, message, cure);
  }

  // Finding a slip's line takes a pass over the file, so their number is bounded.
  void give_up_or_report(const Slip& slip) {
    constexpr int most_slips = 50;
    if (++slips_ > most_slips || slip.derails) {
      throw GiveUp{slip};
    }
    report(slip);
  }

  void spend(const YAML::Mark& mark, Size size) {
    spent_.values += size.values;
    spent_.bytes += size.bytes;
    if (spent_.values > most_values || spent_.bytes > most_bytes) {
      throw GiveUp{too_much(offset(mark))};
    }
    if (open_.size() + size.depth > most_depth) {
      throw GiveUp{{offset(mark),
                    fmt::format("lists and maps are nested more than {} deep", most_depth),
                    "Look for a missing closing bracket, or flatten the data."}};
    }
  }

  TreeNode start(const YAML::Mark& mark, TreeNode::Kind kind, const std::string& tag) {
    if (documents_ > 1) {
      throw GiveUp{second_document(offset(mark))};
    }
    spend(mark, {1, 0, kind == TreeNode::Kind::list || kind == TreeNode::Kind::map ? 1U : 0U});
    TreeNode node{.kind = kind, .line = mark.line + 1, .column = mark.column + 1};
    const bool tagged = tag.size() > 1 || (tag == "!" && source_[offset(mark)] == '!');
    if (tagged && tag != "tag:yaml.org,2002:str") {
      complain(node, "YAML takes a word that starts with ! for a tag, and drops it",
               "Put the text in quotes.");
    }
    return node;
  }

  void open(const YAML::Mark& mark, TreeNode node, YAML::anchor_t anchor,
            YAML::EmitterStyle::value style) {
    node.bare = style == YAML::EmitterStyle::Flow;
    if (!node.bare) {
      // An anchor on the line above moves the mark, but block scalars count from the content.
      const std::size_t at = content_offset(source_, offset(mark));
      if (rest_of_line(source_, offset(mark)).size() < at - offset(mark)) {
        node.column = static_cast<int>(indent_of(line_around(source_, at))) + 1;
      }
      const int step = open_.empty() ? 0 : node.column - open_.back().node.column;
      widest_step_ = std::max(widest_step_, static_cast<std::size_t>(std::max(step, 0)));
    }
    open_.push_back({std::move(node), anchor});
  }

  void close() {
    Open last = std::move(open_.back());
    open_.pop_back();
    add(std::move(last.node), last.anchor, last.size);
  }

  void add(TreeNode node, YAML::anchor_t anchor, Size size) {
    if (anchor != YAML::NullAnchor) {
      // The copy counts too, or anchors within anchors would multiply the memory.
      spent_.values += size.values;
      spent_.bytes += size.bytes;
      anchors_[anchor] = {node, size};
    }
    if (open_.empty()) {
      root_ = std::move(node);
      return;
    }
    Open& parent = open_.back();
    parent.size = {parent.size.values + size.values, parent.size.bytes + size.bytes,
                   std::max(parent.size.depth, size.depth + 1)};
    parent.node.children.push_back(std::move(node));
  }

  const std::string& file_;
  std::string_view source_;
  Findings& findings_;
  std::vector<Open> open_;
  std::map<YAML::anchor_t, Anchor> anchors_;
  TreeNode root_;
  Size spent_;
  std::size_t widest_step_ = 2;
  int documents_ = 0;
  int slips_ = 0;
};

void refuse_before_parsing(std::string_view source) {
  // yaml-cpp marks the end of its input with this character.
  if (const std::size_t at = source.find('\x04'); at != std::string_view::npos) {
    throw GiveUp{{at, "this is a control character", "Write it as \\x04 in double quotes."}};
  }
  // It also queues all tokens of a bracketed list before it reports the first.
  const auto starts_value = [](char c) { return c == ',' || c == '[' || c == '{'; };
  if (static_cast<std::size_t>(std::ranges::count_if(source, starts_value)) > most_values) {
    throw GiveUp{too_much(0)};
  }
}

}  // namespace

std::optional<TreeNode> parse(const std::string& file, std::string_view text, Findings& findings) {
  // Without a final line end, a block's last row would lack its own.
  const std::string source = std::string(text) + (text.ends_with('\n') ? "" : "\n");
  TreeBuilder builder(file, source, findings);
  try {
    refuse_before_parsing(source);
    std::istringstream stream(source);
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
    }
    return builder.finish();
  } catch (const GiveUp& reason) {
    builder.report(reason.slip);
  } catch (const YAML::Exception& error) {
    const auto at = static_cast<std::size_t>(std::max(error.mark.pos, 0));
    builder.report(explain_syntax_error(source, at, error.msg));
  }
  return std::nullopt;
}

}  // namespace judge::yaml
