"""Every type reaches a function and comes back unchanged, in every language."""

import pytest

from function_tasks import assert_causes, check_functions, task

TEXTS = ["", " ", "a b  c ", "%s %p % end", "line\nbreak\t\r\\\"'", "žluťoučký 日本 🙂", "] ) N"]
NESTED = "list<tuple<char, optional<list<int>>, tuple<string, real>>>"
# The type, its C++ spelling and values.
TYPES = [
    ("bool", "bool", [True, False]),
    ("int", "long long", [0, -1, 2**63 - 1, -2**63]),
    ("real", "double", [0.0, -1.5, 0.1, 1e-300, -1.7976931348623157e308, 1e22]),
    ("char", "char32_t", ["a", " ", "%", "\n", "č", "🙂"]),
    ("string", "string", TEXTS),
    ("picture", "vector<string>", [[], [""], [" #", "č ."]]),
    ("list<int>", "vector<long>", [[], [-5], list(range(-5000, 5000))]),
    ("list<bool>", "vector<bool>", [[True, False, True]]),
    ("list<char>", "vector<char>", [[], ["a", " "]]),
    ("list<string>", "vector<string>", [TEXTS]),
    ("list<list<list<int>>>", "vector<vector<vector<int>>>", [[], [[]], [[[]], [], [[1], [-2]]]]),
    ("tuple<int, string>", "pair<int, string>", [[-1, ""]]),
    ("optional<int>", "optional<int>", [None, 0, -3]),
    ("optional<string>", "optional<string>", [None, "", "N"]),
    (NESTED, "vector<tuple<char, optional<vector<int>>, pair<string, double>>>",
     [[], [["x", None, ["", -2.5]], ["y", [], ["é", 0.25]], ["z", [1, -1], [" ", 3.0]]]]),
]

# An identity cannot tell whether both directions are wrong alike, so these look at the values.
TASKS = [
    *(task(f"same{i}", [kind], kind, *((value, value) for value in values))
      for i, (kind, _, values) in enumerate(TYPES)),
    task("describe", ["int", "real", "bool", "char", "string", "optional<int>"], "string",
         (-7, 2.5, True, "c", "a %", None, "-6 5 yes 99 3 none"),
         (0, -0.5, False, " ", "", 4, "1 -1 no 32 0 4")),
    task("constant", [], "tuple<string, list<real>, char>", (["č %", [0.5, 2.0], "x"],)),
    task("greet", ["string"], None, ("svět", "hi svět\n")),
    task("firstLine", ["string"], "string",
         {"args": ["in.txt"], "files": {"in.txt": "one\ntwo\n"}, "returns": "one"}),
    task("third", ["int"], "real", (1, 0.3333333), tolerance=1e-6),
    task("either", ["int"], "int", {"args": [2], "returns": {"any_of": [2, -2]}}),
    task("backwards", ["list<int>"], "list<int>", ([1, 2, 3], [1, 2, 3]), unordered=True),
]

SOURCES = {
    "hw.py": "".join(f"def same{i}(x): return x\n" for i in range(len(TYPES))) + """
def describe(i, r, b, c, s, o):
    return f"{i + 1} {int(r * 2)} {'yes' if b else 'no'} {ord(c)} {len(s)} {o or 'none'}"
def constant(): return "č %", (0.5, 2), "x"
def greet(name): print("hi", name)
def firstLine(path): return open(path).readline().strip()
def third(x): return x / 3
def either(x): return -x
def backwards(xs): return xs[::-1]
""",
    "hw.hs": "".join(f"same{i} x = x\n" for i in range(len(TYPES))) + """
describe :: Int -> Double -> Bool -> Char -> String -> Maybe Int -> String
describe i r b c s o = unwords [show (i + 1), show (round (r * 2)), if b then "yes" else "no",
  show (fromEnum c), show (length s), maybe "none" show o]
constant = ("č %", [0.5, 2], 'x')
greet name = putStrLn ("hi " ++ name)
firstLine :: FilePath -> IO String
firstLine path = head . lines <$> readFile path
third x = fromIntegral x / 3
either x = negate x
backwards xs = reverse xs
""",
    "hw.cpp": """#include <fstream>
#include <iostream>
#include <optional>
#include <vector>
using namespace std;
""" + "".join(f"{t} same{i}({t} x) {{ return x; }}\n" for i, (_, t, _) in enumerate(TYPES)) + """
string describe(int i, double r, bool b, char c, const string& s, optional<int> o) {
  return to_string(i + 1) + " " + to_string(int(r * 2)) + (b ? " yes " : " no ") + to_string(c) +
         " " + to_string(s.size()) + " " + (o ? to_string(*o) : "none");
}
tuple<string, vector<double>, char> constant() { return {"č %", {0.5, 2}, 'x'}; }
void greet(string_view name) { cout << "hi " << name << "\\n"; }
string firstLine(const char* path) { string line; getline(ifstream(path), line); return line; }
double third(int x) { return x / 3.0; }
int either(int x) { return -x; }
vector<int> backwards(vector<int>& xs) { return {xs.rbegin(), xs.rend()}; }
""",
}


@pytest.mark.parametrize("file", SOURCES)
def test_every_type_makes_the_round_trip(judge, file):
    assert_causes(check_functions(judge, TASKS, file, SOURCES[file]), {})
