-- | Typical homework. Compiling it makes the warm GHC load what students' files will need.
module JudgeWarmUp where

import Control.Monad
import Data.Array
import qualified Data.ByteString.Char8 as Bytes
import Data.Char
import Data.List
import qualified Data.Map as Map
import Data.Maybe
import Data.Ord
import qualified Data.Set as Set
import JudgeRuntime
import Text.Printf

data Tree a = Leaf | Node (Tree a) a (Tree a) deriving (Eq, Ord, Show)

data Colour = Red | Green deriving (Eq, Enum, Bounded, Read)

tally :: String -> [(Char, Int)]
tally text = sortOn (Down . snd) (Map.toList (Map.fromListWith (+) [(toUpper c, 1) | c <- text]))

mean :: [Integer] -> Maybe Double
mean [] = Nothing
mean xs = Just (sqrt (fromIntegral (sum xs ^ 2 `div` 3)) / genericLength xs)

table :: Int -> Array Int Bool
table n = listArray (0, n) [even i && Set.member i (Set.fromList [1, 4 .. n]) | i <- [0 ..]]

call :: [Wire] -> IO ShowS
call [a] = pure (toOptional toReal (mean (fromList fromInt a)))
call _ = fail "call"

run :: IO ()
run = do
  count <- readLn
  rows <- replicateM count (map read . words <$> getLine)
  rest <- Bytes.getContents
  forM_ (zip [1 :: Int ..] rows) $ \(i, row) -> printf "%d %f\n" i (fromMaybe 0 (mean row))
  when (maximum (map length rows) > 1) $ putStrLn (unwords (map show (tally (Bytes.unpack rest))))
  serve (const call)
