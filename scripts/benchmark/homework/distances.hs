import Data.List (delete, minimumBy)
import Data.Maybe (fromMaybe)
import Data.Ord (comparing)

type Road = (Int, Int, Int)

infinity, noRoute :: Int
infinity = 1000000000
noRoute = -1

relax :: [Road] -> (Int, Int) -> (Int, Int) -> (Int, Int)
relax roads (from, reached) (town, best) =
  (town, minimum (best : [reached + size | (start, end, size) <- roads, start == from, end == town]))

settle :: [Road] -> [(Int, Int)] -> [(Int, Int)]
settle _ [] = []
settle roads pending
  | snd nearest >= infinity = []
  | otherwise = nearest : settle roads (map (relax roads nearest) (delete nearest pending))
  where
    nearest = minimumBy (comparing snd) pending

distances :: Int -> [Road] -> [Int]
distances towns roads = [fromMaybe noRoute (lookup town settled) | town <- [0 .. towns - 1]]
  where
    settled = settle roads ((0, 0) : [(town, infinity) | town <- [1 .. towns - 1]])

triples :: [Int] -> [Road]
triples (a : b : c : rest) = (a, b, c) : triples rest
triples _ = []

main :: IO ()
main = do
  towns : _ : numbers <- map read . words <$> getContents
  mapM_ print (distances towns (triples numbers))
