// Haskell source that is made from signatures alone.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "model/value.hpp"

namespace judge::language {

// The file that GHC blames for the call of a function.
std::string haskell_call_site(const std::string& function);

// The module JudgeDriver. The functions in `actions` give their result in IO.
std::string haskell_driver(const std::string& module, const std::vector<Signature>& functions,
                           const std::set<std::string>& actions);

// The signature that the task asks for.
std::string haskell_signature(const Signature& function);

}  // namespace judge::language
