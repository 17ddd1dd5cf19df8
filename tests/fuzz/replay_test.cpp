#include <gtest/gtest.h>

#include "base/file.hpp"
#include "fuzz/targets.hpp"

namespace judge::fuzz {
namespace {

TEST(Targets, KeepTheirPromisesOnTheStoredInputs) {
  for (const auto& [name, target] : all_targets()) {
    int inputs = 0;
    for (const auto& entry :
         std::filesystem::directory_iterator(JUDGE_SOURCE_DIR "/tests/data/fuzz/" + name)) {
      const Blob input = read_file(entry.path());
      EXPECT_NO_THROW(target(input.view())) << entry.path();
      EXPECT_NO_THROW(target(input.view().substr(0, input.size() / 2))) << entry.path();
      ++inputs;
    }
    EXPECT_GT(inputs, 0) << name;
  }
}

}  // namespace
}  // namespace judge::fuzz
