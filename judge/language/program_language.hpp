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
  explicit ProgramLanguage(Description description) : description_(std::move(description)) {}

  const Description& description() const final { return description_; }
  std::optional<Toolchain> find_toolchain() const final { return toolchain_of(description_); }

  bool can_express(const Signature& /*function*/) const override { return false; }
  std::string show_signature(const Signature& /*function*/) const override { refuse(); }
  std::string show_call(const Signature& /*function*/,
                        const std::vector<Value>& /*args*/) const override {
    refuse();
  }
  std::string show_value(const Type& /*type*/, const Value& /*value*/) const override { refuse(); }

 protected:
  // Puts the language's flags before the task's.
  BuildInput with_own_flags(BuildInput input) const {
    input.flags.insert(input.flags.begin(), description_.flags.begin(), description_.flags.end());
    return input;
  }

 private:
  [[noreturn]] void refuse() const {
    throw JudgeError(description_.name + " has no function tasks");
  }

  Description description_;
};

}  // namespace judge::language
