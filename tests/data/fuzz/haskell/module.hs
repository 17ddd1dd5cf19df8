{-# LANGUAGE LambdaCase #-}
module Homework (f, T(..)) where
import qualified Data.List as L (sort, (\\))
{- a {- nested -} comment -}
data T = A | B deriving Show
f, g' :: Int -> Char
f x = '\'' -- note
	where y = "a\
  \b"
g' _ = let { a = 0x1F } in 'č'
infixl 5 +++
a +++ b = a `L.union` b
(p, q) = (1, 2.5e3)
