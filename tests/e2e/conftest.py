import pytest

from harness import BINARY, Judge


@pytest.fixture
def judge(tmp_path):
    # Tests share one cache so that toolchain aids are made once. A test of the cache itself sets
    # JUDGE_CACHE, and one that must really run its submission passes --no-cache.
    return Judge(tmp_path, BINARY.parent.parent / "test-cache")
