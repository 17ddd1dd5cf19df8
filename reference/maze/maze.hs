type Result = [String]

maze :: Result -> String -> Result
maze grid moves = [[mark place cell | (place, cell) <- row] | row <- cells]
  where
    cells = [[((y, x), cell) | (x, cell) <- zip [0 ..] row] | (y, row) <- zip [0 ..] grid]
    walk = concat [drop 1 (scanl step start moves) | (start, 's') <- concat cells]
    mark place cell = if place `elem` walk then '.' else cell
    step :: (Int, Int) -> Char -> (Int, Int)
    step (y, x) 'u' = (y - 1, x)
    step (y, x) 'd' = (y + 1, x)
    step (y, x) 'l' = (y, x - 1)
    step (y, x) _ = (y, x + 1)
