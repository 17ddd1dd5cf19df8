#include "base/sifted_json.hpp"

#include <string>
#include <utility>
#include <vector>

namespace judge {
namespace {

class SiftedTree final : public nlohmann::json::json_sax_t {
 public:
  SiftedTree(const JsonSieve& sieve, nlohmann::json& root) : sieve_(sieve), root_(root) {}

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(value); }
  bool number_unsigned(number_unsigned_t value) override { return add(value); }
  bool number_float(number_float_t value, const std::string& /*text*/) override {
    return add(value);
  }
  bool string(std::string& value) override { return add(value); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(nlohmann::json::value_t::object); }
  bool start_array(std::size_t /*size*/) override { return open(nlohmann::json::value_t::array); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }
  bool key(std::string& name) override {
    key_ = name;
    return true;
  }
  bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    return false;
  }

 private:
  // Where the next value goes, if it is kept.
  nlohmann::json* next_place() {
    if (skipped_depth_ > 0 ||
        (!open_.empty() && open_.back()->is_object() && !sieve_.keeps_key(key_))) {
      return nullptr;
    }
    ++values_;
    if (open_.empty()) {
      return &root_;
    }
    return open_.back()->is_object() ? &(*open_.back())[key_] : &open_.back()->emplace_back();
  }

  template <typename Value>
  bool add(const Value& value) {
    if (nlohmann::json* place = next_place()) {
      *place = value;
    }
    return values_ <= sieve_.most_values;
  }

  bool open(nlohmann::json::value_t kind) {
    if (nlohmann::json* place = open_.size() < sieve_.deepest ? next_place() : nullptr) {
      *place = kind;
      open_.push_back(place);
    } else {
      ++skipped_depth_;
    }
    return values_ <= sieve_.most_values;
  }

  bool close() {
    if (skipped_depth_ > 0) {
      --skipped_depth_;
    } else {
      open_.pop_back();
    }
    return true;
  }

  const JsonSieve& sieve_;
  nlohmann::json& root_;
  std::vector<nlohmann::json*> open_;
  std::string key_;
  std::size_t skipped_depth_ = 0;
  std::size_t values_ = 0;
};

}  // namespace

std::optional<nlohmann::json> parse_sifted_json(std::string_view text, const JsonSieve& sieve) {
  nlohmann::json root;
  SiftedTree tree(sieve, root);
  if (!nlohmann::json::sax_parse(text, &tree)) {
    return std::nullopt;
  }
  return std::make_optional(std::move(root));
}

}  // namespace judge
