type Result = [String]

draw :: [(Char, Int)] -> Result
draw moves = [[if (x, y) `elem` visited then 'X' else ' ' | x <- spread fst] | y <- spread snd]
  where
    visited = scanl step (0, 0) (concat [replicate count direction | (direction, count) <- moves])
    spread axis = [minimum (map axis visited) .. maximum (map axis visited)]
    step :: (Int, Int) -> Char -> (Int, Int)
    step (x, y) 'u' = (x, y - 1)
    step (x, y) 'd' = (x, y + 1)
    step (x, y) 'l' = (x - 1, y)
    step (x, y) _ = (x + 1, y)
