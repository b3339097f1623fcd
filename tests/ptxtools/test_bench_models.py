import math

import pytest

from ptxtools.bench import models


@pytest.mark.parametrize(("loss", "agrees"), [(2.001, True), (2.1, False), (math.nan, False)])
def test_a_model_is_timed_only_if_its_losses_are_tritons(loss, agrees):
    def train(compiler):
        last, time = (loss, 1.0) if compiler == "ptxtile" else (2.0, 2.0)
        return {"losses": [3.0, last], "first_step_s": time, "step_ms": time}

    rows = [(row.failed, row.ratio) for row in models.rows("Llama", ("ptxtile", "triton"), train)]
    assert rows == ([(False, 2.0)] * 3 if agrees else [(True, None)])
