"""languages.yaml, and toolchains that are absent or lie outside /usr."""

import json
import re
import shutil

import jsonschema
import pytest
import yaml

from harness import ROOT, require_tier, verdicts

SHELL = """
    shell:
      name: Shell
      extensions: [.sh]
      tool: sh
      build: "{tool} -n {main}"
      run: "{tool} {flags} {main}"
      errors: ["{file}: {line}: {message}"]
      crashes: {"{file}: {line}: {message}": "failed: {message}"}
      self_test: read a b; echo $((a + b))
"""


@pytest.fixture(autouse=True)
def task(judge):
    judge.write("sum/task.yaml", "{limits: {time: 5s}, cases: [{stdout: '42'}]}")


def first_task(judge, file, source, *options, **more):
    return judge.check("sum", judge.write(file, source), *options, **more)["tasks"][0]


def test_a_teacher_adds_a_language(judge):
    judge.write("sum/languages.yaml", SHELL)
    assert first_task(judge, "a.sh", "echo 42")["verdict"] == "accepted"
    broken = first_task(judge, "a.sh", "echo 42\nfi\n")
    assert (broken["verdict"], broken["line"]) == ("compile_error", 2)
    crash = first_task(judge, "a.sh", "echo 42\nnonsense\n")["cases"][0]
    assert crash["message"].startswith("failed: nonsense") and crash["line"] == 2
    judge.write("a.sh", "echo 42")
    assert judge.check("kamenje", "a.sh")["verdict"] == "missing"


@pytest.mark.parametrize("language, flags, file, source, before, after", [
    ("c", "-DN=42", "a.c", '#include <stdio.h>\nint main() { printf("%d", N); }',
     "compile_error", "accepted"),
    ("c", "-Wall -Werror", "a.c", '#include <stdio.h>\nint main() { int idle; puts("42"); }',
     "accepted", "compile_error"),
    ("cpp", "-std=c++11", "a.cpp", '#include <cstdio>\nint main() { int concept = 42;\n'
     'std::printf("%d", concept); }', "compile_error", "accepted"),
    ("python", "-O", "a.py", "assert False\nprint(42)", "runtime_error", "accepted"),
    ("haskell", "-XLambdaCase", "a.hs", "main = print ((\\case n -> n) 42)",
     "compile_error", "accepted"),
])
def test_changed_flags_apply_in_spite_of_the_cache(judge, language, flags, file, source, before,
                                                   after):
    if language == "haskell" and not shutil.which("ghc"):
        pytest.skip("ghc is not installed")
    assert first_task(judge, file, source)["verdict"] == before
    judge.write("sum/languages.yaml", f"{language}:\n  flags: {flags}\n")
    assert first_task(judge, file, source)["verdict"] == after


@pytest.mark.parametrize("file, source", [
    ("a.cpp", "int half(int n) { return n / 2; }"),
    ("a.hs", "half :: Int -> Int\nhalf n = n `div` 2"),
])
def test_strict_flags_do_not_break_function_tasks(judge, file, source):
    if file == "a.hs" and not shutil.which("ghc"):
        pytest.skip("ghc is not installed")
    judge.write("sum/task.yaml", """
        function: {name: half, params: {n: int}, returns: int}
        cases: [{args: [4], returns: 2}]
    """)
    judge.write("sum/languages.yaml", """
        cpp: {flags: -std=c++11 -Wall -Wextra -Werror}
        haskell: {flags: -Wall -Werror}
    """)
    assert first_task(judge, file, source)["verdict"] == "accepted"


def test_the_problems_file_is_applied_after_the_users(judge):
    source = '#include <stdio.h>\nint main() { printf("%d", N); }'
    judge.write("config/judge/languages.yaml", "c: {flags: -DN=42}")
    assert first_task(judge, "a.c", source)["verdict"] == "accepted"
    judge.env["JUDGE_LANGUAGES"] = str(judge.write("other.yaml", "c: {flags: -DN=1}"))
    assert first_task(judge, "a.c", source)["verdict"] == "wrong_answer"
    judge.write("sum/languages.yaml", "c: {flags: -DN=42}")
    assert first_task(judge, "a.c", source)["verdict"] == "accepted"


@pytest.mark.parametrize("settings, file, source", [
    ("c: {flags: -fnonsense}", "a.c", "int main() {}"),
    ("cpp: {flags: -lnonsense}", "a.cpp", "int main() {}"),
    ("python: {flags: --nonsense}", "a.py", "print(42)"),
    (SHELL.replace("-n", "--nonsense"), "a.sh", "echo 42"),
    (SHELL.replace('"{tool} {flags}', '"no-such-tool {flags}'), "a.sh", "echo 42"),
])
def test_the_teachers_mistake_is_not_the_students_zero(judge, settings, file, source):
    judge.write("sum/languages.yaml", settings)
    assert first_task(judge, file, source)["verdict"] == "judge_error"


@pytest.mark.parametrize("settings, words", [
    ("c++: {flags: -O0}", "there is no language 'c++'"),
    ("cpp: {flag: -O0}", "Did you mean 'flags'?"),
    ("cpp: {run: '{main}'}", "its own commands for C++"),
    ("cpp: {readable: '~'}", "whole home folder"),
    ("rust: {build: '{tool} {mian}'}", "no placeholder {mian}"),
    ("rust: {build: '{tool} {main} && strip x'}", "no shell reads this"),
    (SHELL.replace(".sh", "PY"), ".py already belongs to Python"),
    (SHELL.replace("self_test", "entry"), "'self_test' is missing"),
    (SHELL.replace("{flags} {main}", "{program}/a.out"), "under 'keep'"),
])
def test_a_mistake_is_told_with_its_place(judge, settings, words):
    judge.write("sum/languages.yaml", settings)
    error = judge.run("show", "sum", status=2).stderr
    assert words in error and re.search(r"sum/languages.yaml:\d+:\d+", error)


def test_a_tasks_languages_are_never_dropped_unseen(judge):
    judge.write("sum/languages.yaml", SHELL)
    judge.write("week/assignment.yaml", "tasks: [../sum]")
    assert "has its own" in judge.run("show", "week", status=2).stderr
    assert "one at a time" in judge.run("verify", "sum", "kamenje", status=2).stderr
    judge.write("week/languages.yaml", SHELL)
    assert judge.check("week", judge.write("sum.sh", "echo 42"))["verdict"] == "accepted"


def test_a_missing_toolchain_names_its_package_and_doctor_tests_the_rest(judge):
    absent = {name: {"tool": "absent"} for name in ("haskell", "java", "pascal", "rust", "cpp")}
    absent["go"] = {"tool": "no-such-go", "package": "golang-go"}
    judge.write("config/judge/languages.yaml", json.dumps(absent))
    judge.write("sum/languages.yaml", SHELL)
    result = first_task(judge, "a.go", "package main")
    words = "Go is not installed here (found no no-such-go); install the package golang-go"
    assert result["verdict"] == "judge_error" and words in result["message"]
    assert first_task(judge, "a.py", "print(42)")["verdict"] == "accepted"
    report = judge.run("doctor", "sum", status=0).stdout
    assert words in report and re.search("✓ Shell .* passed its self-test", report)
    judge.write("sum/languages.yaml", SHELL.replace("a + b", "a - b"))
    assert "Check 'shell' in languages.yaml" in judge.run("doctor", "sum", status=3).stdout


def install_toy(judge, program):
    """An interpreter that, except in ~/bin, needs a library beside its bin/."""
    path = judge.folder / "home" / program
    start = "N=42"
    if program != "bin/toy":
        start = f". {judge.write(path.parent.parent / 'lib/toy.sh', start)}"
    judge.write(path, f'#!/bin/sh\n{start}\n. "$1"').chmod(0o755)


@pytest.mark.parametrize("tier", ["namespaces", "landlock"])
@pytest.mark.parametrize("program, on_path, files", [
    (".pyenv/versions/3.12.10/bin/toy", ".pyenv/shims",
     {".pyenv/shims/toy": "exit 1", ".pyenv/version": "3.12\n", ".pyenv/versions/3.12.9/x": ""}),
    (".rustup/toolchains/stable-x/bin/toy", ".cargo/bin",
     {".cargo/bin/rustup": "exit 1", ".rustup/settings.toml": 'default_toolchain = "stable"'}),
    (".nvm/versions/node/v22/bin/toy", ".nvm/versions/node/v22/bin", {}),
    (".local/bin/toy", ".local/bin", {}),
    ("bin/toy", "bin", {}),
], ids=["pyenv", "rustup", "nvm", "local", "bin"])
def test_a_toolchain_at_home_shows_nothing_else(judge, program, on_path, files, tier):
    require_tier(judge, tier)
    home = judge.folder / "home"
    install_toy(judge, program)
    for name, text in files.items():
        judge.write(f"home/{name}", text).chmod(0o755)
    if on_path == ".cargo/bin":
        (home / on_path / "toy").symlink_to("rustup")
    private = [judge.write(f"home/{name}", "text") for name in
               ("notes", "bin/notes", ".local/share/notes", ".cargo/notes", ".pyenv/notes")]
    judge.write("sum/languages.yaml", """
        toy: {extensions: toy, tool: toy, run: "{tool} {main}", self_test: "echo 42"}""")
    source = judge.write("a.toy", f"cat {' '.join(map(str, private))}; echo $N")
    env = {"HOME": str(home), "PATH": f"{home / on_path}:/usr/bin", "PYENV_VERSION": "",
           "RUSTUP_HOME": "", "RUSTUP_TOOLCHAIN": ""}
    assert verdicts(judge.check("sum", source, "--sandbox", tier, env=env)) == ["accepted"]


def test_schema_and_manual_have_the_keys_of_the_loader():
    schema = json.loads((ROOT / "docs/schema/languages.json").read_text())
    built_in = (ROOT / "judge/language/runtime/languages.yaml").read_text()
    jsonschema.validate(yaml.safe_load(built_in), schema)
    source = (ROOT / "judge/language/described/recipe_file.cpp").read_text()
    keys = {name: set(re.findall(r'"(\w+)"', words))
            for name, words in re.findall(r"const Words (\w+)_keys\{(.*?)\}", source, re.DOTALL)}
    language = schema["additionalProperties"]["properties"]
    assert set(language) == keys["description"] | keys["command"]
    assert set(language["prepare"]["properties"]) == keys["prepare"]
    manual = (ROOT / "docs/language-files.md").read_text()
    assert [key for key in set(language) | keys["prepare"] if f"`{key}`" not in manual] == []
