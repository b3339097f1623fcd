import pytest

import ptxtile.compiler


@pytest.fixture
def compiles(monkeypatch, tmp_path):
    """Grows by one for each run of the compiler's back end, from an empty disk cache."""
    monkeypatch.setenv("PTXEDSL_CACHE_DIR", str(tmp_path))
    monkeypatch.delenv("PTXEDSL_CACHE_BYTES", raising=False)
    seen, compile_function = [], ptxtile.compiler.compile_function
    monkeypatch.setattr(
        "ptxtile.compiler.compile_function", lambda *each: seen.append(1) or compile_function(*each)
    )
    return seen
