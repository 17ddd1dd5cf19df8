#pragma once

#include "base/error.hpp"
#include "base/file.hpp"
#include "fuzz/targets.hpp"

namespace judge::fuzz {

// Runs a reader that may refuse its input, but only as the user's mistake and with a reason.
template <typename Reader>
void allow_refusal(const Reader& read) {
  try {
    read();
  } catch (const InputError& error) {
    promise(!error.diagnostics().empty() && !error.diagnostics().front().message.empty(),
            "a refusal gives a reason");
  }
}

// For readers that take a path. The folder lasts as long as the process.
inline Path scratch_file(const Path& name, std::string_view bytes) {
  static const TempDir folder;
  write_file(folder.path() / name, bytes);
  return folder.path() / name;
}

}  // namespace judge::fuzz
