#include "base/file.hpp"

#include <gtest/gtest.h>

#include "base/error.hpp"

namespace judge {
namespace {

TEST(File, SmallAndMappedFilesReadBack) {
  const TempDir folder;
  for (const std::size_t size : {0, 10, 3 << 20}) {
    const std::string bytes(size, 'x');
    write_file(folder.path() / "new/file", bytes);
    const Blob blob = read_file(folder.path() / "new/file");
    EXPECT_TRUE(blob.view() == bytes);
    EXPECT_EQ(blob.digest(), Blob(bytes).digest());
  }
}

TEST(File, AnAbsentFileOrAFolderIsTheUsersMistake) {
  const TempDir folder;
  EXPECT_THROW(read_file(folder.path() / "absent"), InputError);
  EXPECT_THROW(read_file(folder.path()), InputError);
}

TEST(File, PathsThatLeaveTheirFolderAreKnown) {
  EXPECT_TRUE(stays_inside("a/..b/c"));
  for (const char* path : {"", "/a", "a/../..", "a//b", "a/", "."}) {
    EXPECT_FALSE(stays_inside(path)) << path;
  }
}

TEST(Digest, FieldBoundariesMatter) {
  EXPECT_NE(digest_of({{"ab", "c"}}), digest_of({{"a", "bc"}}));
  EXPECT_NE(Hasher("x").add("ab").add("c").finish(), Hasher("x").add("a").add("bc").finish());
}

}  // namespace
}  // namespace judge
