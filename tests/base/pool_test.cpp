#include "base/pool.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <latch>
#include <stdexcept>

namespace judge {
namespace {

TEST(Pool, NestedLoopsRunEveryBodyOnceWithinTheJobLimit) {
  Pool pool(3);
  std::vector<int> calls(400);
  std::atomic<int> busy = 0;
  pool.for_each(20, [&](std::size_t outer) {
    pool.for_each(20, [&](std::size_t inner) {
      EXPECT_LE(++busy, 3);
      ++calls[outer * 20 + inner];
      --busy;
    });
  });
  EXPECT_EQ(calls, std::vector<int>(400, 1));
}

TEST(Pool, FreeThreadsJoinAnInnerLoop) {
  Pool pool(2);
  std::latch both(2);
  pool.for_each(
      1, [&](std::size_t) { pool.for_each(2, [&](std::size_t) { both.arrive_and_wait(); }); });
  EXPECT_TRUE(both.try_wait());
}

TEST(Pool, AnExceptionStopsTheLoopAndReachesTheCaller) {
  Pool pool(1);
  int calls = 0;
  const auto fail = [&](std::size_t) {
    ++calls;
    throw std::runtime_error("failed");
  };
  EXPECT_THROW(pool.for_each(5, fail), std::runtime_error);
  EXPECT_EQ(calls, 1);
}

}  // namespace
}  // namespace judge
