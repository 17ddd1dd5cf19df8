import Data.List (transpose)

type Result = [String]

answers :: Result -> ([String], [String])
answers crossword = (across crossword, across (transpose crossword))
  where
    across = filter ((> 1) . length) . concatMap words
