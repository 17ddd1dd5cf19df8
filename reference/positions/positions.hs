import Data.List (isPrefixOf, tails)

type Result = [String]

-- With a black cell put before each row, every word starts after one.
positions :: Result -> [(Int, Int)]
positions crossword =
  [ (row, column)
  | (row, cells) <- zip [0 ..] crossword
  , (column, rest) <- zip [0 ..] (tails ('#' : cells))
  , "#.." `isPrefixOf` rest
  ]
