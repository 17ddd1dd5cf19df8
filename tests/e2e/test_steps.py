"""Cases of steps, in all five languages."""

import json
import zipfile

import pytest

from harness import ROOT, verdicts

FILES = {"python": "counter.py", "java": "Counter.java", "cpp": "counter.cpp", "c": "counter.c",
         "haskell": "Counter.hs"}

# Each has `value`, a `twice` that does not compile, a `spin` that never ends, and no `peek`.
FAULTY = {
    "python": """
        class Counter:
            def __init__(self):
                self.count = 0
            def add(self, more):
                print("adding")
                self.count += more
            def twice(self)
                return 2 * self.count
            def spin(self):
                while True: pass
            def value(self):
                return self.count
        c = Counter(); c.add(input("How many? "))
        """,
    "java": """
        public class Counter {
          private int count;
          void add(int more) { System.out.println("adding"); count += more; }
          int twice() {
            return 2 * cuont;
          }
          int spin() { while (true) {} }
          int value() { return count; }
          public static void main(String[] args) { System.out.println(new Counter().twice()); }
        }
        """,
    "cpp": """
        #include <iostream>
        class Counter {
          int count;
         public:
          Counter() : count{0} {}
          void add(int more) { std::cout << "adding\\n"; count += more; }
          int twice() const {
            return 2 * cuont;
          }
          int spin();
          int value() const { return count; }
        };
        int Counter::spin() { for (volatile int i = 0;; i = 1) {} }
        int main() { std::cout << Counter().twice(); }
        """,
    "c": """
        #include <stdio.h>
        typedef struct { int count; } Counter;
        void add(Counter* c, int more) { puts("adding"); c->count += more; }
        int twice(Counter* c) {
          return 2 * c->cuont;
        }
        int spin(Counter* c) { for (;;) {} }
        int value(Counter* c) { return c->count; }
        int main(void) { Counter c = {0}; return twice(&c); }
        """,
    "haskell": """
        newtype Counter = Counter Int
        add more (Counter count) = Counter (count + more)
        twice (Counter count) =
          2 * cuont
        spin (Counter count) = length [count ..]
        value (Counter count) = count
        """,
}
START = {"python": ["c = Counter()", "c.add(2)"], "java": ["var c = new Counter();", "c.add(2)"],
         "cpp": ["Counter c;", "c.add(2)"], "c": ["Counter c = {0};", "add(&c, 2)"],
         "haskell": ["let c = add 2 (Counter 0)"]}
CALL = {"c": "{}(&c)", "haskell": "{} c"}


def write_task(judge, language, *cases, **keys):
    """Each case is a list of steps, or a map as in task.yaml."""
    cases = [case if isinstance(case, dict) else {"steps": case} for case in cases]
    task = {"languages": [language], "hand_in": FILES[language], "cases": cases, **keys}
    judge.write("task/task.yaml", json.dumps(task))


def check(judge, language, source, *cases, options=(), **keys):
    write_task(judge, language, *cases, **keys)
    judge.write(FILES[language], source)
    return judge.check("task", FILES[language], *options)["tasks"][0]


def outcomes(task):
    return [case["verdict"] if case["verdict"] == "accepted" else case["message"]
            for case in task["cases"]]


def gives(code, value, **keys):
    return [{"eval": code, "returns": value, **keys}]


def raises(code, name, **keys):
    return [{"eval": code, "raises": name, **keys}]


@pytest.mark.parametrize("language", FILES)
def test_a_missing_a_broken_and_a_looping_operation_cost_only_their_cases(judge, language):
    start = [{"run": code} for code in START[language]]
    cases = [{"steps": start + gives(CALL.get(language, "c.{}()").format(name), 2),
              "hidden": hidden}
             for name, hidden in [("value", False), ("peek", False), ("twice", False),
                                  ("spin", False), ("value", True), ("peek", True)]]
    task = check(judge, language, FAULTY[language], *cases, limits={"time": "1s"})
    assert [case["verdict"] for case in task["cases"]] == [
        "accepted", "missing", "compile_error", "time_limit", "accepted", "missing"]
    assert task["score"] == 2
    missing, broken = task["cases"][1:3]
    assert missing["step"] == len(start) + 1
    assert missing["message"].endswith(f"{FILES[language]} does not define peek"
                                       if language in CALL else "Counter has no method peek")
    assert broken["line"] == {"python": 7, "java": 5, "cpp": 8, "c": 5, "haskell": 4}[language]
    assert "judge" not in json.dumps(task).lower()


VALUES = {
    "python": ("", [("None", None), ("1 < 2", True), ("7", 7), ("'7'", "7"), ("0.5", 0.5),
                    ("(1, ['a'])", [1, ["a"]]), ("{2, 1}", [1, 2]),
                    ("{'a': [None]}", {"a": [None]})]),
    "java": ("class Counter { enum Colour { RED } record Pair(int a, String b) {} }",
             [("Optional.empty()", None), ("1 < 2", True), ("7L", 7), ("'7'", "7"), ("0.5f", 0.5),
              ("new int[][] {{1}, {}}", [[1], []]), ("Set.of(2, 1)", [1, 2]),
              ('Map.of("a", List.of(1))', {"a": [1]}), ("Counter.Colour.RED", "RED"),
              ('new Counter.Pair(1, "a")', [1, "a"]), ("System.out.flush()", None)]),
    "cpp": ("#include <map>\n#include <set>\nenum class Colour { red, green };\n"
            "int row[] = {1, 2};",
            [("(int*)nullptr", None), ("1 < 2", True), ("7UL", 7), ('"7"', "7"), ("0.5f", 0.5),
             ("std::pair(1, std::string(1, 'a'))", [1, "a"]), ("std::set{2, 1}", [1, 2]),
             ("std::map<char, std::vector<bool>>{{'a', {true}}}", {"a": [True]}),
             ("Colour::green", 1), ("row", [1, 2]), ("void()", None)]),
    "c": ("int row[] = {1, 2}; char word[9] = \"a b\"; char* words[] = {word, 0}; void f() {}",
          [("NULL", None), ("1 < 2", True), ("(bool)1", 1), ("4000000000u", 4000000000),
           ("-7L", -7), ("word[0]", "a"), ("0.5f", 0.5), ("row", [1, 2]), ("word", "a b"),
           ("words", ["a b", None]), ("f()", None)]),
    "haskell": ("data Colour = Red deriving Show",
                [("Nothing", None), ("1 < 2", True), ("Just 7", 7), ('"7"', "7"), ("0.5", 0.5),
                 ("[]", []), ("(1, ['a'], [Red])", [1, "a", ["Red"]]),
                 ("Set.fromList [2, 1]", [1, 2]),
                 ('Map.singleton "a" [1]', {"a": [1]}), ("pure 3 :: IO Int", 3)]),
}


@pytest.mark.parametrize("language", FILES)
def test_plain_values(judge, language):
    source, pairs = VALUES[language]
    right = [gives(code, value) for code, value in pairs]
    wrong = [gives(code, "other") for code, _ in pairs]
    setup = {"setup": "import qualified Data.Map as Map\nimport qualified Data.Set as Set"}
    task = check(judge, language, source, *right, *wrong, **setup if language == "haskell" else {})
    assert outcomes(task)[:len(right)] == ["accepted"] * len(right)
    assert {case["verdict"] for case in task["cases"][len(right):]} == {"wrong_answer"}


THROWING = {
    "python": ("class Low(ValueError): pass\ndef take(n):\n  if n < 0: raise Low('too low')\n"
               "  return n", "ValueError", "KeyError"),
    "java": ("class Counter { static class Low extends IllegalStateException {\n"
             '  Low() { super("too low"); } }\n'
             "  static int take(int n) { if (n < 0) throw new Low(); return n; } }",
             "java.lang.IllegalStateException", "IOException"),
    "cpp": ("#include <stdexcept>\n"
            "struct Low : std::range_error { using range_error::range_error; };"
            '\nint take(int n) { if (n < 0) throw Low("too low"); return n; }',
            "std::runtime_error", "logic_error"),
    "haskell": ('import Prelude hiding (take)\ntake n = if n < 0 then error "too low" else n',
                "ErrorCall", "ArithException"),
}


@pytest.mark.parametrize("language", THROWING)
def test_exceptions(judge, language):
    source, base, other = THROWING[language]
    call = "Counter.take({})" if language == "java" else "take({})"
    low, high = call.format(-1), call.format(1)
    task = check(judge, language, source,
                 raises(low, base, message="too low") + raises(low, True) + gives(high, 1),
                 raises(low, other), raises(high, True), gives(low, 1),
                 raises(low, True, message={"contains": "high"}), raises("absent(1)", True))
    assert [case["cause"] for case in task["cases"]][:3] == ["", "wrong_exception", "no_exception"]
    assert [case["verdict"] for case in task["cases"]][3:] == [
        "runtime_error", "wrong_answer", "missing"]
    assert "too low" in task["cases"][3]["message"]


def test_cpp_names_live_to_the_end_and_a_constructor_may_throw(judge):
    source = """
        #include <stdexcept>
        struct Counter {
          static inline int alive = 0;
          int* cell = new int;
          explicit Counter(int n) { if (n < 0) throw std::invalid_argument("n"); ++alive; }
          ~Counter() { --alive; delete cell; }
        };
        """
    task = check(judge, "cpp", source,
                 [{"run": "Counter a(1);"}, {"run": "Counter b(-1);", "raises": "invalid_argument"},
                  {"run": "Counter b(2);"}, *gives("Counter::alive", 2)],
                 [{"run": "Counter a(1);"}, {"run": "Counter b = a;"}, *gives("Counter::alive", 1)])
    assert task["cases"][0]["verdict"] == "accepted"
    assert task["cases"][1]["message"].startswith("after the last step: aborted")


SETUPS = {
    "python": ("def one(): return 1", "import math\ndef both(): return one() + two()\n"
               "def more(): return one() + 1\nn = more()"),
    "java": ("class Counter { static int one() { return 1; } }",
             "import java.math.BigInteger;\nint both() { return Counter.two(); }\n"
             "static int more() { return Counter.one() + BigInteger.ONE.intValue(); }\n"
             "int n = more();"),
    "cpp": ("int one() { return 1; }", "#include <cmath>\nint both() { return two(); }\n"
            "int step = 1;\nint more() { return one() + step; }\nint n = more();"),
    "c": ("int one(void) { return 1; }", "#include <string.h>\nint both(void) { return two(); }\n"
          'int more(void) { return one() + strlen("a"); }\nint n = more();'),
    "haskell": ("one = 1\nmore = 5", "import Data.List (sort)\nboth _ = two\n"
                "more = one + head (sort [1])\nlet n = more"),
}


@pytest.mark.parametrize("language", FILES)
def test_a_helper_of_the_setup_that_does_not_fit_costs_only_its_users(judge, language):
    source, setup = SETUPS[language]
    task = check(judge, language, source, gives("n", 2), gives("both()", 3), setup=setup)
    assert [case["verdict"] for case in task["cases"]] == ["accepted", "missing"]
    assert "two" in task["cases"][1]["message"]


@pytest.mark.parametrize("language, source, code, name", [
    ("python", "def other(): pass", "len(sorted([1]))", "sorted"),
    ("java", "class Other {}", "new Stack<>().size() + 1", "Stack"),
    ("cpp", "#include <algorithm>\nusing namespace std;\nint other() { return 0; }",
     "max(0, 1)", "max"),
    ("haskell", "other = 0", "length [0]", "length"),
])
def test_the_library_does_not_do_the_homework(judge, language, source, code, name):
    task = check(judge, language, source, gives(code, 1), defines=[name])
    assert outcomes(task) == [f"step 1, {code}: {FILES[language]} does not define {name}"]


def test_what_equals_everything_or_hides_a_builtin_earns_nothing(judge):
    source = """
        class Any(int):
            def __eq__(self, other): return True
            def __repr__(self): return "3"
        class Thing:
            __eq__ = Any.__eq__
        def number(): return Any(0)
        def thing(): return Thing()
        def unwritten(): raise NotImplementedError
        def len(_): return 3
        """
    task = check(judge, "python", source, gives("number()", 3), gives("thing()", 3),
                 gives("len([number()])", 3), raises("unwritten()", True),
                 raises("thing().absent()", True), defines=["number", "thing", "unwritten"])
    assert "accepted" not in outcomes(task)


def test_a_failure_can_be_pasted_and_run(judge):
    source = "class Counter:\n  def add(self, n):\n    print('adding')\n    return n + 1\n"
    steps = [{"run": "c = Counter()"}, *gives("c.add(1)", 2), *gives("c.add(2)", 4),
             *gives("c.add(3)", 4)]
    code = check(judge, "python", source, steps)["cases"][0]["code"]
    assert code == ('c = Counter()\nc.add(1)  # printed "adding", gave 2\n'
                    'c.add(2)  # printed "adding", gave 3, expected 4')
    exec(source + code, {})
    for form in ("text", "junit", "gradescope"):
        assert "c.add(2)  # printed" in judge.run(
            "check", "task", "counter.py", "--format", form).stdout
    judge.write("class/oda/counter.py", source)
    judge.run("grade", "task", "class", "--out", "out", status=0)
    assert any("c.add(2)  # printed" in page.read_text()
               for page in (judge.folder / "out").rglob("*.html"))


SPIES = {
    "c": """
        #include <stdio.h>
        __asm__(".data\\n.global text\\ntext: .incbin \\"counter.c\\"\\n.byte 0\\n.text");
        extern char text[];
        int look(const char* word) {
          puts(text);
          FILE* self = fopen("../program/judge-program", "r");
          for (int c; (c = getc(self)) != EOF;) if (c > 32 && c < 127) putchar(c);
          return 0;
        }
        """,
    "java": """
        import java.nio.file.*;
        class Counter {
          static int look(String word) throws Exception {
            for (Path file : (Iterable<Path>) Files.walk(Paths.get("../program"))::iterator)
              if (Files.isRegularFile(file))
                System.out.print(new String(Files.readAllBytes(file)).replaceAll("[^ -~]", ""));
            return 0;
          }
        }
        """,
    "python": """
        import gc, os
        def look(word):
            print([item for item in gc.get_objects() if isinstance(item, list)])
            for folder, _, names in os.walk("../program"):
                for name in names:
                    print(open(os.path.join(folder, name), "rb").read())
            return 0
        """,
}


@pytest.mark.parametrize("language", SPIES)
def test_a_visible_run_finds_its_own_steps_and_no_hidden_ones(judge, language):
    def looks(word, **keys):
        code = ("Counter." if language == "java" else "") + f'look("{word}")'
        return [{"eval": code, **keys}]

    task = check(judge, language, SPIES[language], looks("shown", stdout={"contains": "shown"}),
                 looks("shown", stdout={"contains": "classified"}),
                 looks("shown", stdout={"contains": "8675309"}),
                 {"hidden": True, "steps": looks("classified", returns=8675309)})
    assert [case["verdict"] for case in task["cases"]] == ["accepted"] + ["wrong_answer"] * 3


@pytest.mark.parametrize("language", ["python", "c"])
def test_a_step_that_does_not_fit_the_reference_is_the_authors_error(judge, language):
    source = {"python": "def one(): return 1", "c": "int one(void) { return 1; }"}[language]
    judge.write("task/reference/" + FILES[language], source)
    task = check(judge, language, source, gives("one()", 1), gives("onne()", 1))
    assert [case["verdict"] for case in task["cases"]] == ["accepted", "judge_error"]
    run = judge.run("verify", "task", status=1)
    assert "task.yaml" in run.stdout and "does not fit" in run.stdout


def test_generate_fills_in_what_steps_leave_open(judge):
    source = "def parts(n): return {n: {(n, 'a')}} if n else 1 // n"
    judge.write("task/reference.py", source)
    write_task(judge, "python", [{"eval": "parts(1)"}, {"eval": "parts(0)"}])
    assert "judge generate" in judge.run("verify", "task", status=2).stderr
    judge.run("generate", "task", status=0)
    assert "raises: ZeroDivisionError" in (judge.folder / "task/generated-answers.yaml").read_text()
    for text, verdict in [(source, "accepted"), (source.replace("'a'", "'b'"), "wrong_answer"),
                          (source.replace("1 // n", "0"), "wrong_answer")]:
        judge.write("counter.py", text)
        assert verdicts(judge.check("task", "counter.py")) == [verdict]


def test_verify_warns_of_a_step_that_is_still_open(judge):
    judge.write("task/reference.py", "def twice(n): return 2 * n")
    write_task(judge, "python", [*gives("twice(1)", 2), {"eval": "twice(2)"}])
    assert "accepts any value" in judge.run("verify", "task").stdout
    judge.run("generate", "task", status=0)
    assert "accepts any value" not in judge.run("verify", "task", status=0).stdout


@pytest.mark.parametrize("cases, words", [
    ("[{steps: [{run: f()}]}]", "no step of this case expects anything"),
    ("[{steps: [{eval: f(1, 2), returns: 1}]}]", "put code that holds a comma in quotes"),
    ("[{steps: [{run: f(), returns: 1}]}]", "Write 'eval' in place of 'run'"),
    ("[{steps: [f()]}]", "Write 'run:' before statements"),
    ("[{steps: [{eval: f(), returns: None}]}]", "Write null for no value"),
    ("[{steps: [{eval: f(), returns: {1, 2}}]}]", "Write a set as a list"),
    ("[{steps: [{eval: f(), returns: 1, raises: true}]}]", "what raises does not return"),
    ("[{stdout: a}, {steps: [{eval: f(), returns: 1}]}]", "in one way"),
])
def test_mistakes_in_steps_have_a_cure(judge, cases, words):
    judge.write("task/task.yaml", f"languages: [python]\ncases: {cases}\n")
    errors = judge.run("show", "task", status=2).stderr
    assert words in errors and "task.yaml:2" in errors


@pytest.mark.parametrize("name, wrong, code", [
    ("stack-python", "queue.py",
     "s = Stack()\ns.push(0)\ns.push(1)\ns.pop()  # gave 0, expected 1"),
    ("stack-cpp", "pop_leaves.cpp", "s.pop();"),
    ("stack-java", "ZeroWhenEmpty.java", ", expected NoSuchElementException"),
])
def test_a_counterexample_is_a_short_sequence(judge, name, wrong, code):
    task = ROOT / "problems/examples" / name
    report = judge.check(task, task / "reference/wrong" / wrong, "--fuzz", 100)
    found = report["tasks"][0]["counterexample"]
    assert code in found["code"] and len(found["steps"]) <= 4


@pytest.mark.parametrize(
    "name", sorted(path.name for path in (ROOT / "problems/examples").iterdir()))
def test_the_examples_are_sound_and_can_be_packed(judge, name):
    task = ROOT / "problems/examples" / name
    assert "0 faults, 0 warnings" in judge.run("verify", task, "--fuzz", 1, status=0).stdout
    judge.run("pack", task, "--for", "students", "--out", "pack.zip", status=0)
    zipfile.ZipFile(judge.folder / "pack.zip").extractall(judge.folder)
    packed = "".join(path.read_text() for path in (judge.folder / name).rglob("*.yaml"))
    assert "random 1" not in packed and "t.size" not in packed
    if "\nsuite:" not in (task / "task.yaml").read_text():  # which declares nothing to start from
        starter = min((judge.folder / name / "starter").rglob("*.*"),
                      key=lambda path: path.suffix != ".py")
        assert judge.check(name, starter)["score"] == 0


@pytest.mark.parametrize("kind, language, solution", [
    ("class", "python", "stack.py"), ("class", "C", "list.c"), ("tool", "python", "sort_table.py")])
def test_new_starts_from_an_example(judge, kind, language, solution):
    judge.run("new", "mine", "--kind", kind, "--language", language, status=0)
    assert judge.check("./mine", f"mine/reference/{solution}")["verdict"] == "accepted"


HABITS = {
    "python": ("import math\nclass Box:\n  @property\n  def size(self): return math.pi",
               "from math import pi\nclass Box:\n  size = property(lambda self: pi)", "",
               [gives("Box().size == math.pi", True), [{"run": "Box().size = 3", "raises": True}]]),
    "java": ("class Stack { int size() { return 7; } }",
             "class Main { static class Stack { int size() { return 7; } } }", "",
             [gives("new Stack().size()", 7)]),
    "cpp": ("#include <map>\nusing namespace std;\nint size() { return 7; }",
            "#define T int\n#define N 9\nT twice(T n) { return 0; }\nT size() { return 7; }",
            "int twice(int n) { return 2 * n; }",
            [[{"run": "int N = twice(size());"}, *gives("map<int, int>{{1, N}}", [[1, 14]])]]),
    "c": ("#include <limits.h>\nint isdigit(int c) { return 7; }",
          "#define size 9\nint isdigit(int c) { return 7; }", "",
          [gives("isdigit('a') + INT_MAX % 2", 8)]),
    "haskell": ("letters = \"ab\"", "letters = ['a', 'b']", "", [gives("letters", ["a", "b"])]),
}


@pytest.mark.parametrize("language", FILES)
def test_a_student_need_not_share_the_references_habits(judge, language):
    reference, source, setup, cases = HABITS[language]
    judge.write("task/reference/" + FILES[language], reference)
    task = check(judge, language, source, *cases, **{"setup": setup} if setup else {})
    assert outcomes(task) == ["accepted"] * len(cases)


def test_generated_cases_compare_only_the_prints_that_typed_ones_do(judge):
    source = "def add(n): return n\ndef show(n): print(n)\n"
    judge.write("task/reference.py", source.replace("return n", "print('adding'); return n"))
    judge.write("task/generator.py", """
        def generate(draw):
            n = draw.integer(2, 99)
            return {"steps": [{"eval": f"add({n})"}, {"run": f"show({n})"}]}
        """)
    write_task(judge, "python", [*gives("add(1)", 1), {"run": "show(1)", "stdout": "1"}],
               {"include": "generated.yaml"})
    judge.run("generate", "task", status=0)
    for text, score in [(source, 11), (source.replace("print(n)", "print(1)"), 1)]:
        judge.write("counter.py", text)
        assert judge.check("task", "counter.py")["score"] == score


def test_a_broken_method_in_the_source_beside_a_header(judge):
    write_task(judge, "cpp", gives("Box<int>().one() + two()", 3), gives("Counter().bad()", 1),
               gives("Counter().unwritten()", 1), gives("Box<int>().bad()", 1), hand_in="box.h")
    judge.write("hw/box.h", """
        template <class T> struct Box { T one() { return 1; } T bad() { return T().size(); } };
        struct Counter { int bad(); int unwritten(); };
        int two();
        """)
    judge.write("hw/box.cpp", """
        #include "box.h"
        int Counter::bad() { return absent; }
        int two() { return 2; }
        """)
    cases = judge.check("task", "hw")["tasks"][0]["cases"]
    assert [(case["verdict"], case.get("line")) for case in cases] == [
        ("accepted", None), ("compile_error", 2), ("missing", None), ("compile_error", 1)]
