#include <vector>
#include "a.h"
#if 0
{
#else
#define X \
  1
#endif
using namespace std;
struct S { int f() { return 1'000; } };
template <class T> auto g(T t = {}) -> int { /* } */ return '}'; }
namespace n { int h() noexcept { return g(R"x(})x"); } }
int main() { // {
  return n::h();
}
