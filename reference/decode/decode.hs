decode :: String -> [(Char, String)] -> String
decode text dictionary = concatMap expand text
  where
    expand symbol = maybe [symbol] (concatMap expand) (lookup symbol dictionary)
