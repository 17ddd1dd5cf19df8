-- Reads the size as (rows, columns).
import Data.Maybe (fromMaybe)

type Result = [String]

ticktack :: (Int, Int) -> [(Int, Int)] -> Result
ticktack (rows, columns) moves = [border] ++ map line (reverse [1 .. rows]) ++ [border]
  where
    border = replicate (columns + 2) '-'
    line y = "|" ++ [fromMaybe ' ' (lookup (x, y) marks) | x <- [1 .. columns]] ++ "|"
    marks = zip moves (cycle "xo")
