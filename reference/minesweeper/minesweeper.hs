import Data.Char (intToDigit)

type Result = [String]

minesweeper :: Result -> Result
minesweeper field = [zipWith (cell y) [0 ..] row | (y, row) <- zip [0 ..] field]
  where
    cell _ _ '*' = '*'
    cell y x _ = intToDigit (length (filter (== '*') (concatMap (around x) (around y field))))
    around :: Int -> [a] -> [a]
    around i = drop (i - 1) . take (i + 2)
