import Text.Printf (printf)

type Result = [String]

ships :: Result -> [(Char, Int)] -> Result
ships field shots = zipWith line [10, 9 ..] field ++ ["   abcdefghij"]
  where
    line row cells = printf "%3d" row ++ zipWith (cell row) ['a' ..] cells
    cell row column content
      | (column, row) `notElem` shots = content
      | content == 'o' = 'x'
      | otherwise = '.'
