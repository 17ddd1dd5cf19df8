#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "base/strings.hpp"
#include "language/haskell/student_module.hpp"
#include "language/java/java_members.hpp"
#include "language/native/cpp_repair.hpp"

namespace judge::language {
namespace {

using testing::ElementsAre;

TEST(HaskellOutline, FindsWhatEachDeclarationDefines) {
  const StudentModule module(R"(
f (x:xs) = y where y = 1
a `op` b = a
(x:_) <+> _ = x
(<->) a b = a
g !n = n
h all@(x:_) = x
(p, q) = (1, 2)
r, s :: Int
data T = T { field :: Int }
text = "gap \
\hidden = 1"
)");
  EXPECT_THAT(module.defined_names(),
              ElementsAre("f", "op", "<+>", "<->", "g", "h", "p", "q", "r", "s", "text"));
}

std::string many_of(std::string_view text) {
  return replace_all(std::string(20'000, '@'), "@", text);
}

TEST(HaskellOutline, ReadsPastAnUnclosedCommentButNotPastEndlessOnes) {
  EXPECT_THAT(StudentModule("f = 1 {-\ng = 2\n").defined_names(), ElementsAre("f", "g"));
  for (const char* opening : {"{- ", "{-# "}) {
    EXPECT_THAT(StudentModule("f = 1 " + many_of(opening) + "\ng = 2\n").defined_names(),
                ElementsAre("f"));
  }
}

TEST(JavaMembers, AreNotSoughtInClassesTooDeepForAFileName) {
  const JavaMembers found =
      java_members("class A { " + many_of("class B { ") + many_of("}") + " int f() {} }");
  EXPECT_EQ(found.classes.size(), 128);
  ASSERT_EQ(found.members.size(), 1);
  EXPECT_EQ(found.members[0].owner, "A");
}

TEST(CppOutline, FindsFreeFunctionsAndTheirCalls) {
  const CppOutline outline = outline_cpp(R"cpp(
    struct S {
      int member() { return 1; }
    };
    const char* text = R"(int quoted() { )";
#if 0
int disabled() {
#endif
    namespace n {
    template <class T = int>
    T f(T x = {}) {
      return g('}') + x.h() + 1'000;
    }
    }  // namespace n
    int S::outside() {
      return 0;
    }
  )cpp");
  ASSERT_TRUE(outline.balanced);
  ASSERT_EQ(outline.functions.size(), 1U);
  EXPECT_EQ(outline.functions[0].name, "f");
  EXPECT_THAT(outline.functions[0].calls, ElementsAre("g"));
}

std::string random_source() {
  const std::vector<std::string> pieces{
      "f",   "g",  " ", " ",       "\n",   "\n",    "\t",         "=",         "::", "(",
      ")",   "{",  "}", "{-",      "-}",   "{-#",   "#-}",        "--",        "\"", "'",
      "\\",  "`",  ",", "module ", "M",    "where", "import ",    "infixl ",   "+",  "č",
      "R\"", "/*", "#", "#if 0",   "int ", ";",     "namespace ", "#include <"};
  std::string source;
  for (const std::string& piece :
       *rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces))) {
    source += piece;
  }
  return source;
}

RC_GTEST_PROP(HaskellOutline, RemovalsFromAnyTextKeepItsLines, ()) {
  StudentModule module(random_source());
  const auto lines = std::ranges::count(module.text(), '\n');
  for (const HsDeclaration& declaration : module.outline().declarations) {
    module.remove_cause({{"", declaration.tokens[0].line, declaration.tokens[0].column}}, {});
    RC_ASSERT(std::ranges::count(module.text(), '\n') == lines);
  }
}

RC_GTEST_PROP(CppOutline, RemovalsFromAnyTextKeepItsLines, ()) {
  const std::string source = "int f() {" + random_source();
  CppRepair repair(source);
  for (std::size_t i = 0; i < repair.outline().functions.size(); ++i) {
    repair.remove(i, {.place = repair.outline().functions[i].last});
  }
  RC_ASSERT(std::ranges::count(repair.text(), '\n') == std::ranges::count(source, '\n'));
}

}  // namespace
}  // namespace judge::language
