from function_tasks import assert_causes, check_functions, doubling, task
from harness import verdicts


def test_functions_are_taken_as_students_write_them(judge):
    judge.write("lib/util.h", "long long elsewhere(long long x);\n")
    judge.write("lib/util.cpp", '#include "util.h"\n'
                "long long elsewhere(long long x) { return 2 * x; }\n")
    tasks = doubling("lambda", "defaulted", "spaced", "elsewhere", "macro")
    tasks += [task(name, ["list<int>"], "int", ([1, 2], 3))
              for name in ("overloaded", "generic", "moved", "optimist")]
    tasks += [task("swapped", ["tuple<int, char>"], "tuple<char, int>", ([1, "a"], ["a", 1])),
              task("show", ["int"], None, (3, "3\n"))]
    results = check_functions(judge, tasks, "-zadaća 1.v2.cpp", """
        #include <iostream>
        #include <optional>
        #include <vector>
        #include "lib/util.h"
        using namespace std;
        int link, index, pipe, results;
        struct Banner { Banner() { cout << "loading\\n"; } } banner;
        auto lambda = [](int x) { return 2 * x; };
        static int defaulted(int x, vector<int> unused = {}) noexcept { return 2 * x; }
        namespace homework { long spaced(const long& x) { return 2 * x; } }
        using namespace homework;
        int overloaded(const vector<int>& v, size_t i) { return v[i]; }
        int overloaded(const vector<int>& v) { return overloaded(v, 0) + overloaded(v, 1); }
        template <class T> T generic(vector<T>& v) { return v[0] + v[1]; }
        int moved(vector<short>&& v) { return v[0] + v[1]; }
        optional<int> optimist(vector<int> v) { return v[0] + v[1]; }
        auto swapped(auto p) { return pair(p.second, p.first); }
        void show(int x) { ios::sync_with_stdio(false); cout << x << '\\n'; }
        #define int long long
        #define first second
        int macro(int x) { return 2 * x; }
        signed main() { int x; while (!(cin >> x)) {} }
    """, "lib")
    assert_causes(results, {})


def test_each_function_stands_alone(judge):
    names = "a caller variable pointer semicolon b head size text arity fraction promised user"
    results = check_functions(judge, doubling(*names.split()), "hw.cpp", """
        #include <string>
        using namespace std;
        int a(int x) { return 2 * x; }
        int helper(int x) { return x + unknown; }
        int caller(int x) { return x ? 2 * x : helper(x); }
        int variable(int x) { int helper(2 * x); return helper; }
        int pointer(int x) { auto f = &helper; return f(x); }
        int semicolon(int x) { return 2 * x }
        int b(int x) { return 2 * x; }
        int head(Unknown x) { return 2 * x; }
        int text(string x) { return 2; }
        int arity(int x, int y) { return x + y; }
        double fraction(int x) { return 2 * x; }
        int promised(int x);
        int undefined(int x);
        int user(int x) { return undefined(x); }
        int main() { return semicolon(1) + head(1); }
    """)
    assert_causes(results, {
        "caller": ("compile_error", "caller needs helper", 4),
        "pointer": ("compile_error", "needs helper", None),
        "semicolon": ("compile_error", "expected", 8),
        "head": ("compile_error", "Unknown", 10),
        "size": ("missing", "no function named size", None),
        "text": ("wrong_signature", "parameters and result", 11),
        "arity": ("wrong_signature", "parameters and result", 12),
        "fraction": ("wrong_signature", "parameters and result", 13),
        "promised": ("missing", "no function named promised", None),
        "user": ("compile_error", "never defined", None),
    })


def test_unmatched_braces_cost_their_own_function(judge):
    results = check_functions(judge, doubling("f", "open", "g"), "hw.cpp", """
        int f(int x) { return 2 * x; }
        int open(int x) {
          if (x) {
            return 2 * x;
        }
        int g(int x)
        {
          return 2 * x;
        }
    """)
    assert_causes(results, {"open": ("compile_error", "braces of open do not match", 2)})


def test_an_error_outside_functions_fails_the_file(judge):
    source = "int f(int x) { return 2 * x; }\nstruct S { Unknown u; };\n"
    results = check_functions(judge, doubling("f"), "hw.cpp", source)
    assert_causes(results, {"f": ("compile_error", "Unknown", 2)})


def test_a_bad_run_fails_that_case_alone(judge):
    tasks = doubling("exits", "forges", "throws")
    tasks.append(task("narrow", ["int"], "int", (2**40, 2**40), (1, 1)))
    results = check_functions(judge, tasks, "hw.cpp", """
        #include <cstdlib>
        #include <stdexcept>
        #include <unistd.h>
        int exits(int x) { if (x == 1) exit(0); return 2 * x; }
        int forges(int x) { if (x == 1) write(3, "value i2 end", 12); return 2 * x; }
        int throws(int x) { if (x == 1) throw std::runtime_error("no luck"); return 2 * x; }
        int narrow(int x) { return x; }
    """)
    assert_causes(results, {
        "exits": ("runtime_error", "before returning", None),
        "forges": ("runtime_error", "cut off or damaged", None),
        "throws": ("runtime_error", "std::runtime_error: no luck", None),
        "narrow": ("wrong_signature", "1099511627776 does not fit", None),
    })
    report = {"tasks": list(results.values())}
    assert {verdicts(report, index)[1] for index in range(len(tasks))} == {"accepted"}
