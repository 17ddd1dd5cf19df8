import Data.Char (toLower)
import Data.Maybe (fromMaybe)

type Result = [String]

chess :: [String] -> [String] -> Result
chess white black = map line "87654321" ++ [' ' : files]
  where
    files = "abcdefgh"
    line rank = rank : [fromMaybe '.' (lookup [file, rank] pieces) | file <- files]
    pieces =
      [(square, letter) | letter : square <- white]
        ++ [(square, toLower letter) | letter : square <- black]
