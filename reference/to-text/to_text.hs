import Data.List (stripPrefix)

toText :: String -> [(Char, String)] -> String
toText bits code =
  case [(symbol, rest) | (symbol, word) <- code, Just rest <- [stripPrefix word bits]] of
    (symbol, rest) : _ -> symbol : toText rest code
    [] -> ""
