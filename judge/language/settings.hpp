// Which languages.yaml files shape all_languages(). No other thread may use languages during a
// change, but those that were handed out before it stay valid.
#pragma once

#include <optional>

#include "base/file.hpp"

namespace judge::language {

// A problem's file is applied after the user's.
enum class Scope { user, problem };

// Replaces the scope's file. While the files in force are the same, all_languages() returns the
// same object. Throws InputError, and then changes nothing.
void use_language_file(Scope scope, const std::optional<Path>& file);

}  // namespace judge::language
