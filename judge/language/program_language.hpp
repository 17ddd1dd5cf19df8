#pragma once

#include <string>
#include <utility>
#include <vector>

#include "language/language.hpp"
#include "language/toolchain.hpp"

namespace judge::language {

// The base of every language. One that has function tasks overrides the last four functions.
class ProgramLanguage : public Language {
 public:
  // `tool` is the name of the compiler or interpreter.
  ProgramLanguage(Description description, std::string tool)
      : description_(std::move(description)), tool_(std::move(tool)) {}

  const Description& description() const final { return description_; }
  std::optional<Toolchain> find_toolchain() const override { return toolchain_named(tool_); }

  bool can_express(const Signature& /*function*/) const override { return false; }
  std::string show_signature(const Signature& /*function*/) const override { refuse(); }
  std::string show_call(const Signature& /*function*/,
                        const std::vector<Value>& /*args*/) const override {
    refuse();
  }
  std::string show_value(const Type& /*type*/, const Value& /*value*/) const override { refuse(); }

 private:
  [[noreturn]] void refuse() const {
    throw JudgeError(description_.name + " has no function tasks");
  }

  Description description_;
  std::string tool_;
};

}  // namespace judge::language
