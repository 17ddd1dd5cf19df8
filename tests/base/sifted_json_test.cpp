#include "base/sifted_json.hpp"

#include <gtest/gtest.h>

namespace judge {
namespace {

bool is_not_x(std::string_view key) {
  return key != "x";
}

std::string sifted(std::string_view text, std::size_t deepest, std::size_t most_values = 100) {
  const auto json = parse_sifted_json(text, {is_not_x, deepest, most_values});
  return json ? json->dump() : "nothing";
}

TEST(SiftedJson, KeepsValuesOfEveryKind) {
  const std::string text = R"({"a":[null,true,-1,2,0.5,"č",{},[[]]],"b":{"c":"x"}})";
  EXPECT_EQ(sifted(text, 4), text);
}

TEST(SiftedJson, LeavesOutUnwantedKeysAndWhatIsTooDeep) {
  EXPECT_EQ(sifted(R"({"x":{"a":[1]},"a":[{"x":1,"b":2},3],"x":4})", 3), R"({"a":[{"b":2},3]})");
  EXPECT_EQ(sifted(R"([1,[2,[3,{"a":4}],5],6])", 2), "[1,[2,5],6]");
}

TEST(SiftedJson, CountsOnlyWhatItKeeps) {
  EXPECT_EQ(sifted(R"({"x":[1,2,3,4],"a":[1]})", 2, 3), R"({"a":[1]})");
  EXPECT_EQ(sifted("[1,2,3]", 2, 3), "nothing");
  EXPECT_EQ(sifted("[1,2,[]]", 2, 3), "nothing");
}

TEST(SiftedJson, RefusesDamageEvenInWhatItLeavesOut) {
  for (const char* text : {"", "[1", "[1] 2", R"({"x":[1,]})"}) {
    EXPECT_EQ(sifted(text, 4), "nothing") << text;
  }
}

}  // namespace
}  // namespace judge
