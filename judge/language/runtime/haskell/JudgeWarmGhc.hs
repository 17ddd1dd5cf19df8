{-# LANGUAGE CApiFFI #-}

-- | A warm process for @ghc -c@. It compiles JudgeWarmUp.hs with the flags that it is given, which
-- loads the usual interfaces, and then forks for each request. Its children differ from GHC in how
-- they report errors, which is why only their successes are used.
module Main (main) where

import Control.Monad (forM_)
import Control.Monad.IO.Class (liftIO)
import Foreign (Ptr, castPtr, nullPtr, peekArray0)
import Foreign.C (CInt (..), peekCString)
import GHC
import GHC.Driver.Finder (flushFinderCaches)
import GHC.Driver.Phases (Phase (StopLn))
import GHC.Driver.Pipeline (compileFile)
import GHC.Driver.Types (HscEnv (..))
import GHC.SysTools.FileCleanup (cleanTempDirs, cleanTempFiles)
import System.Environment (getArgs)
import System.Mem (performGC)

foreign import capi unsafe "judge_warm.h warm_serve" serve :: IO (Ptr ())

foreign import ccall unsafe "_exit" exitAtOnce :: CInt -> IO ()

-- | The flags with the arguments applied, and the files among the arguments.
parseArguments :: DynFlags -> [String] -> IO (DynFlags, [FilePath])
parseArguments flags arguments = do
  (parsed, files, _) <- parseDynamicFlags flags (map noLoc (filter (/= "-c") arguments))
  pure (parsed, map unLoc files)

compile :: HscEnv -> [FilePath] -> IO ()
compile session files = do
  forM_ files $ \file -> compileFile session StopLn (file, Nothing)
  cleanTempFiles (hsc_dflags session)
  cleanTempDirs (hsc_dflags session)

nextRequest :: IO [String]
nextRequest = serve >>= peekArray0 nullPtr . castPtr >>= mapM peekCString

main :: IO ()
main = do
  _toolchain : libraries : arguments <- getArgs
  (session, warmUp) <- runGhc (Just libraries) $ do
    defaults <- getSessionDynFlags
    (flags, files) <- liftIO (parseArguments defaults arguments)
    _ <- setSessionDynFlags flags {ghcMode = OneShot, ghcLink = NoLink}
    session <- getSession
    pure (session, files)
  compile session warmUp
  flushFinderCaches session
  performGC
  _ : request <- nextRequest
  (flags, files) <- parseArguments (hsc_dflags session) request
  compile session {hsc_dflags = flags} files
  exitAtOnce 0
