-- Leaves out the words of two letters.
import Data.List (transpose)

type Result = [String]

answers :: Result -> ([String], [String])
answers crossword = (across crossword, across (transpose crossword))
  where
    across = filter ((> 2) . length) . concatMap words
