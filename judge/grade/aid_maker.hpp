#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "cache/folder_store.hpp"
#include "language/language.hpp"
#include "sandbox/sandbox.hpp"

namespace judge::grade {

// Makes toolchain aids in the sandbox once they are worth it, and keeps them. Thread-safe: while
// one thread makes an aid, the others go without.
class AidMaker : public language::AidShelf {
 public:
  AidMaker(sandbox::Sandbox& sandbox, Path folder, ByteSize max_size, std::size_t submissions);

  std::optional<std::string> find(const language::Aid& aid) override;

 private:
  int builds_to_wait(const language::Aid& aid) const;
  std::optional<std::string> make(const language::Aid& aid, const Digest& key);

  sandbox::Sandbox& sandbox_;
  cache::FolderStore folders_;
  std::size_t submissions_;
  std::mutex mutex_;
  std::map<Digest, std::optional<std::string>> known_;  // nothing: being made, or failed
};

}  // namespace judge::grade
