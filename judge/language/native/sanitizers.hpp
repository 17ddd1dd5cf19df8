// AddressSanitizer and UndefinedBehaviorSanitizer, as used to find the line behind a crash.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "language/language.hpp"

namespace judge::language {

// They follow the usual flags.
std::vector<std::string> sanitizer_flags();

// Gives a run the sanitizers' options, and the time and memory that they take.
void prepare_for_sanitizers(RunRequest& request);

// What stopped the run, at the innermost line that lies in one of `files`.
std::optional<Failure> read_sanitizer_report(std::string_view errors,
                                             const std::vector<std::string>& files);

}  // namespace judge::language
