import pytest
from hypothesis import HealthCheck, settings

from ptxedsl.ptxas import Ptxas

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """Tests, and the processes that they start, leave the user's cache alone."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PTXEDSL_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def ptxas():
    """`accepts(text)`, `assemble(text, target)` for registers and spills, and `sass(text)`."""
    return Ptxas.find() or pytest.skip("ptxas is not installed")
