type Result = [String]

-- A move exchanges two characters, wherever they are.
puzzle :: Result -> [Char] -> Result
puzzle = foldl slide
  where
    slide board tile = map (map (exchange tile)) board
    exchange tile cell
      | cell == tile = ' '
      | cell == ' ' = tile
      | otherwise = cell
