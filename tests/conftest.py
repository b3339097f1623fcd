import pytest
from hypothesis import HealthCheck, settings

from ptxedsl.ptxas import Ptxas

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def ptxas():
    """`ptxas.accepts(text)`, and `ptxas.assemble(text, target)` for registers and spills."""
    return Ptxas.find() or pytest.skip("ptxas is not installed")
