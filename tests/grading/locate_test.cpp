#include "grading/locate.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "report/wording.hpp"

namespace judge::grading {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;

const Assignment one_program{.tasks = {{.id = "sum"}}, .expected_files = {{"sum", {"sum"}}}};
const Assignment two_programs{
    .tasks = {{.id = "dama-tah"}, {.id = "dama-max"}},
    .expected_files = {{"dama_tah.py", {"dama-tah"}}, {"dama_max.py", {"dama-max"}}}};

// The file found for each hand-in, or why there is none.
std::vector<std::string> found_in(const Assignment& assignment, const Files& files) {
  std::vector<std::string> found;
  for (const Located& located : locate_files({}, assignment, files, files)) {
    found.push_back(located.failure ? report::word(located.failure->message) : located.file);
  }
  return found;
}

TEST(Locate, FindsMisnamedFilesAndSaysSo) {
  const Files files{{"Dáma-Tah.PY", "a"}, {"novak_dama_max (1).py.txt", "b"}, {"notes.txt", "c"}};
  EXPECT_THAT(found_in(two_programs, files),
              ElementsAre("Dáma-Tah.PY", "novak_dama_max (1).py.txt"));
  EXPECT_THAT(report::word(locate_files({}, two_programs, files, files)[1].note),
              HasSubstr("taken for dama_max.py"));
}

TEST(Locate, NeverGradesOneTasksFileForAnother) {
  EXPECT_THAT(found_in(two_programs, {{"dama_max.py", "a"}}),
              ElementsAre("found no dama_tah.py", "dama_max.py"));
}

TEST(Locate, AnUnrelatedNameIsPlacedOnlyIfOneFileIsLacking) {
  EXPECT_THAT(found_in(two_programs, {{"dama_max.py", "a"}, {"first.py", "b"}}),
              ElementsAre("first.py", "dama_max.py"));
  EXPECT_THAT(found_in(two_programs, {{"first.py", "b"}}),
              Each(HasSubstr("cannot tell whether first.py is meant")));
}

TEST(Locate, ACopyOfOneTasksFileIsNotSuspectedToBeAnothers) {
  Assignment three = two_programs;
  three.tasks.push_back({.id = "sum"});
  three.expected_files.push_back({"sum.py", {"sum"}});
  EXPECT_THAT(found_in(three, {{"sum.py", "a"}, {"sum (1).py", "b"}}),
              ElementsAre(HasSubstr("only sum (1).py"), HasSubstr("only sum (1).py"), "sum.py"));
}

TEST(Locate, FunctionsOfSeveralHandInsMayShareAFile) {
  const Assignment functions{.tasks = {{.id = "area", .kind = Signature{.name = "area"}},
                                       {.id = "edge", .kind = Signature{.name = "edge"}}},
                             .expected_files = {{"area", {"area"}}, {"edge", {"edge"}}}};
  const std::string both = "def area(): pass\ndef edge(): pass";
  EXPECT_THAT(found_in(functions, {{"hw.py", both}}), ElementsAre("hw.py", "hw.py"));
  EXPECT_THAT(found_in(functions, {{"area.py", both}}), ElementsAre("area.py", "area.py"));
  EXPECT_THAT(found_in(functions, {{"a.py", "def edge(): pass"}, {"b.py", "def area(): pass"}}),
              ElementsAre("b.py", "a.py"));
  EXPECT_THAT(found_in(functions, {{"area.py", "def area(): pass"}}),
              ElementsAre("area.py", HasSubstr("found no")));
}

TEST(Locate, TellsAProgramFromItsHelpersAndTests) {
  EXPECT_THAT(
      found_in(one_program, {{"a.py", "import util"}, {"util.py", "x"}, {"test_a.py", "y"}}),
      ElementsAre("a.py"));
  EXPECT_THAT(found_in(one_program, {{"a.c", "int add();"}, {"b.c", "int main() {}"}}),
              ElementsAre("b.c"));
  EXPECT_THAT(found_in(one_program, {{"sum.c", "int add();"}, {"main.c", "int main() {}"}}),
              ElementsAre("main.c"));
}

TEST(Locate, IsNotMisledByThousandsOfOtherFiles) {
  Files files{{"src/work.py", "print(1)"}};
  for (int i = 0; i < 3000; ++i) {
    files[std::to_string(i) + ".in"] = Blob("1");
    files["lib/deep/m" + std::to_string(i) + ".py"] = Blob("print(" + std::to_string(i) + ")");
  }
  EXPECT_THAT(found_in(one_program, files), ElementsAre("src/work.py"));
  files["z/z/z/sum.py"] = Blob("print(2)");
  EXPECT_THAT(found_in(one_program, files), ElementsAre("z/z/z/sum.py"));
}

TEST(Locate, FindsAnUnrelatedNameBehindHundredsOfSources) {
  const Assignment in_c{.tasks = {{.id = "sum"}}, .expected_files = {{"sum.c", {"sum"}}}};
  Files files{{"z/z/work.c", "int main() {}"}};
  for (int i = 0; i < 300; ++i) {
    files["m" + std::to_string(i) + ".c"] = Blob("int f" + std::to_string(i) + ";");
  }
  EXPECT_THAT(found_in(in_c, files), ElementsAre("z/z/work.c"));
}

TEST(Locate, IsInDoubtBehindMoreModulesThanItWeighs) {
  const auto behind = [](int modules) {
    Files files;
    std::string imports;
    for (int i = 0; i < modules; ++i) {
      files["m" + std::to_string(i) + ".py"] = Blob("n = " + std::to_string(i));
      imports += "import m" + std::to_string(i) + "\n";
    }
    files["z/work.py"] = Blob(imports);
    return found_in(one_program, files);
  };
  EXPECT_THAT(behind(99), ElementsAre("z/work.py"));
  EXPECT_THAT(behind(300), ElementsAre(HasSubstr("cannot tell whether")));
}

TEST(Locate, RefusesToChooseBetweenDifferentVersions) {
  EXPECT_THAT(found_in(one_program, {{"v1/sum.py", "a"}, {"v2/sum.py", "b"}}),
              ElementsAre(HasSubstr("cannot tell which of v1/sum.py, v2/sum.py")));
  EXPECT_THAT(found_in(one_program, {{"v1/sum.py", "a"}, {"v2/sum.py", "a"}}),
              ElementsAre("v1/sum.py"));
  EXPECT_THAT(found_in(one_program, {{"sum.py", "a"}, {"old/sum.py", "b"}}), ElementsAre("sum.py"));
}

TEST(Locate, NamesALanguageThatIsNotAccepted) {
  EXPECT_THAT(found_in(two_programs, {{"dama_tah.cpp", "a"}})[0], HasSubstr("C++ is not accepted"));
}

}  // namespace
}  // namespace judge::grading
