import pytest

from function_tasks import assert_causes, check_functions, doubling, task
from harness import verdicts


def test_six_faults_cost_exactly_their_six_functions(judge):
    names = "one unparsed two illTyped bodiless three wrongType throwing absent four".split()
    results = check_functions(judge, doubling(*names), "úkol 1 (final).hs", """
        one :: Int -> Int
        one x = 2 * x
        unparsed :: Int -> Int
        unparsed x = (x + x
        two x = absent x where absent = (* 2)
        illTyped :: Int -> Int
        illTyped x | x < 100 = 2 * x
                   | otherwise = "never reached"
        bodiless, three :: Integer -> Integer
        three = (* 2)
        wrongType :: String -> Int
        wrongType = length
        throwing :: Int -> Int
        throwing 0 = 0
        four :: Num a => a -> a
        four x = x + x
        absnet x = x
    """)
    assert_causes(results, {
        "unparsed": ("compile_error", "parse error", 4),
        "illTyped": ("compile_error", "Couldn't match", 8),
        "bodiless": ("compile_error", "lacks an accompanying binding", 9),
        "wrongType": ("wrong_signature", "does not have the type", 11),
        "throwing": ("runtime_error", "Non-exhaustive patterns in function throwing", 14),
        "absent": ("missing", "it has absnet", None),
    })
    assert sum(result["score"] for result in results.values()) == 4 * results["one"]["max_score"]
    assert 'úkol 1 (final).hs:8:' in results["illTyped"]["detail"]
    assert '| otherwise = "never reached"' in results["illTyped"]["detail"]
    assert "wrongType :: Int -> Int" in results["wrongType"]["detail"]


def test_a_broken_helper_costs_only_its_callers(judge):
    names = "direct distant shadowing viaOperator viaType viaImport keptImport twice deferred"
    results = check_functions(judge, doubling(*names.split()), "hw.hs", """
        {-# OPTIONS_GHC -Wall -Werror -fdefer-type-errors #-}
        import Data.List.Nowhere
        import Data.Char (noSuchName, ord)
        helper :: Int -> Int
        helper x = x + True
        {-# INLINE helper #-}
        direct x = helper x
        distant x = direct x
        shadowing helper = helper + helper
        infixl 5 <+>, <->
        a <+> b = a + c
        a <-> b = a - b
        viaOperator x = x <+> x
        data Box = Box Unknown
        viaType x = case Box x of Box y -> 2 * y
        viaImport x = fromNowhere x
        keptImport x = (x * ord '\\3') <-> x
        twice x = 2 * x
        main = putStrLn 5 6
        twice x = x + x
        deferred :: Int -> Int
        deferred x = if x > 0 then 2 * x else 'x'
    """)
    assert_causes(results, {
        "direct": ("compile_error", "direct needs helper", 5),
        "distant": ("compile_error", "distant needs direct", 5),
        "viaOperator": ("compile_error", "needs <+>", 11),
        "viaType": ("compile_error", "needs Box", 14),
        "viaImport": ("compile_error", "fromNowhere", 16),
        "twice": ("compile_error", "Multiple declarations", 20),
        "deferred": ("compile_error", "Couldn't match", 22),
    })


def test_syntax_errors_spare_their_neighbours(judge):
    names = "openString a openBrace b strayGuard c indented d unfinished e".split()
    results = check_functions(judge, doubling(*names), "hw.hs", """
        openString x = length "abc
        a x = 2 * x -- a comment with " and {-
        openBrace x = let { y = 1
        b x = x --> x where p --> q = p + q + length "--{-" - fromEnum '"' + 30
        strayGuard x | x > 0 = 2 * x
        | otherwise = 0
        c x = 2 * x

          indented x = 2 * x
        {- nested {- comment -}
        d x = 0
        -}
        d x' = x' + x'
        unfinished 0 = 0
        unfinished x
        {- never closed
        e x = 2 * x
        print (a 5)
    """)
    assert_causes(results, {
        "openString": ("compile_error", "lexical error", 1),
        "openBrace": ("compile_error", "parse error", 3),
        "strayGuard": ("compile_error", "parse error", 6),
        "indented": ("compile_error", "parse error", 9),
        "unfinished": ("compile_error", "arse error", 15),
    })


SHAPES = {
    "own main, no header": b"main = print (f 1)\nf x = 2 * x",
    "export list": b"-- module Old where\nmodule Main\n  ( main\n  ) where\n"
                   b"f = Main.lookup\nlookup x = 2 * x\nmain = return ()\n",
    "dotted name, BOM, CRLF, tabs": (
        "\ufeff{-# LANGUAGE LambdaCase #-}\r\nmodule A.B () where\r\n"
        "import Debug.Trace\r\n-- žluťoučký\r\nf = \\case\r\n\t0 -> 0\r\n"
        "        x -> trace \"hi\" (2 * x)\r\n").encode(),
    "indented": b"#!/usr/bin/env runghc\n  type Result = [String]\n  pp = putStr . unlines\n"
                b"  f :: Int -> Int\n  f = (* 2)\n",
    "pasted from a web page": ("module\u00a0Úkol\u00a0(g)\u00a0where\ng\u00a0= 2\na×b = a * b\n"
                               "f\u00a0::\u00a0Int -> Int\nf\u2009x = g×x\n").encode(),
    "a method": b"class C a where\n  f :: a -> a\ninstance C Integer where\n  f = (* 2)\n",
    "misspelt header": b"module homework where\nf x = 2 * x\n",
    "braces": b"module M where { g = 2\n; f x = g * x }\n",
}


@pytest.mark.parametrize("shape", SHAPES)
def test_files_are_taken_as_students_write_them(judge, shape):
    assert_causes(check_functions(judge, doubling("f"), "-HW 1.HS", SHAPES[shape]), {})


def test_literate_file_with_modules_of_its_own(judge):
    judge.write("Good.hs", "module Good where\ndouble x = 2 * x\n")
    judge.write("Bad.hs", "module Bad where\ntwice x = x +\n")
    source = "Prose.\n\n> import Good\n> import Bad\n> f = double\n> g = twice\n"
    results = check_functions(judge, doubling("f", "g"), "hw.lhs", source, "Good.hs", "Bad.hs")
    assert_causes(results, {"g": ("compile_error", "twice", 6)})
    assert "Bad.hs:3" in results["g"]["detail"]


def test_a_bad_run_fails_that_case_alone(judge):
    cases = [(0, [0]), (1, [1])]
    tasks = [task(name, ["int"], "list<int>", *cases, limits={"time": "5s", "output": "64KiB"})
             for name in ("endless", "quits", "forges", "throwsLate", "selfish")]
    tasks += doubling("loops", limits={"time": "0.2s"}) + doubling("prints", "arity", "fraction")
    results = check_functions(judge, tasks, "hw.hs", """
        {-# LANGUAGE ForeignFunctionInterface #-}
        import Foreign.C
        import System.IO.Unsafe
        foreign import ccall "exit" quit :: CInt -> IO ()
        foreign import ccall "write" write :: CInt -> CString -> CInt -> IO ()
        onZero x action = if x == 0 then unsafePerformIO action `seq` [x] else [x]
        endless x = if x == 0 then [0 ..] else [x]
        quits x = onZero x (quit 0)
        forges x = onZero x (withCString "value [ i0 " (\\text -> write 3 text 11))
        throwsLate x = if x == 0 then [0, error "too late"] else [x]
        selfish :: Int -> [Int]
        selfish x = let y = if x == 0 then y + 1 else x in [y]
        loops x = if x == 1 then loops x else 2 * x
        prints x = print (2 * x)
        arity x y = x + y
        fraction x = x / 0.5
    """)
    assert_causes(results, {
        "endless": ("output_limit", "infinite list", None),
        "quits": ("runtime_error", "before returning", None),
        "forges": ("runtime_error", "cut off or damaged", None),
        "throwsLate": ("runtime_error", "too late", 10),
        "selfish": ("time_limit", "never end", None),
        "loops": ("time_limit", "CPU time", None),
        "prints": ("wrong_signature", "type", 14),
        "arity": ("wrong_signature", "type", 15),
        "fraction": ("wrong_signature", "type", 16),
    })
    report = {"tasks": list(results.values())}
    assert [verdicts(report, index)[1] for index in range(6)] == ["accepted"] * 6


def test_forbidden_module(judge):
    source = "-- import Data.List\nimport qualified Data.Map.Strict as M\nf x = 2 * x\n"
    results = check_functions(judge, doubling("f"), "hw.hs", source,
                              forbidden_imports=["Data.List", "Data.Map"])
    assert_causes(results, {"f": ("compile_error", "Data.Map.Strict, which is not allowed", 2)})
