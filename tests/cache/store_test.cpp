#include "cache/store.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <thread>

#include "cache/folder_store.hpp"

namespace judge::cache {
namespace {

namespace fs = std::filesystem;

Digest key(int number) {
  return Hasher("test").add(number).finish();
}

std::vector<Path> entries_in(const Path& folder) {
  std::vector<Path> entries;
  for (const auto& file : fs::recursive_directory_iterator(folder)) {
    if (file.is_regular_file() && file.path().filename() != "size") {
      entries.push_back(file.path());
    }
  }
  return entries;
}

TEST(Store, ADamagedEntryReadsAsAbsent) {
  const TempDir folder;
  Store store(folder.path(), 1 << 20);
  store.put(key(1), "answer");
  ASSERT_EQ(store.get(key(1)), "answer");
  const Path entry = entries_in(folder.path()).at(0);
  const std::string whole = read_file(entry).str();
  for (const std::string& damaged :
       {whole + "x", whole.substr(0, whole.size() - 1), std::string()}) {
    write_file(entry, damaged);
    EXPECT_EQ(store.get(key(1)), std::nullopt);
  }
}

TEST(Store, TwoStoresKeepOneFolderWithinItsSizeAndNeverMixEntries) {
  constexpr int room_for = 50;
  const TempDir folder;
  const auto fill = [&](int first) {
    Store store(folder.path(), std::int64_t{room_for} * 4096);
    for (int i = first; i < first + 300; ++i) {
      store.put(key(i), std::to_string(i));
      EXPECT_EQ(store.get(key(i - 7)).value_or(std::to_string(i - 7)), std::to_string(i - 7));
    }
  };
  std::thread other(fill, 100);
  fill(0);
  other.join();
  EXPECT_LE(entries_in(folder.path()).size(), room_for);
  EXPECT_GE(entries_in(folder.path()).size(), room_for / 2);
}

TEST(Store, AFolderThatCannotBeWrittenOnlyMisses) {
  const TempDir folder;
  write_file(folder.path() / "file", "");
  Store store(folder.path() / "file/cache", 1 << 20);
  store.put(key(1), "answer");
  EXPECT_EQ(store.get(key(1)), std::nullopt);
}

TEST(FolderStore, AChangedFileDiscardsItsFolder) {
  const TempDir folder;
  FolderStore store(folder.path(), 1 << 20);
  const Path made = store.put(key(1), {{"a/b.h", "text"}});
  ASSERT_EQ(store.get(key(1)), made);
  std::ofstream(made / "a/b.h") << "tExt";
  EXPECT_EQ(store.get(key(1)), std::nullopt);
}

TEST(FolderStore, OnlyFoldersThatNobodyHoldsAreEvicted) {
  const TempDir folder;
  const Files large{{"file", std::string(100'000, 'x')}};
  const Path released = FolderStore(folder.path(), 1000).put(key(1), large);
  FolderStore holder(folder.path(), 1000);
  const Path held = holder.put(key(2), large);
  FolderStore(folder.path(), 1000).put(key(3), large);
  EXPECT_FALSE(fs::exists(released));
  EXPECT_TRUE(fs::exists(held / "file"));
}

}  // namespace
}  // namespace judge::cache
