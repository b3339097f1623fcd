import math

import pytest

from ptxtools.bench import models


def trained(loss, time):
    return [{"losses": [3.0, loss], "first_step_s": time, "step_ms": time}] * 2


@pytest.mark.parametrize(("loss", "agrees"), [(2.001, True), (2.1, False), (math.nan, False)])
def test_a_model_is_timed_only_if_its_losses_are_tritons(loss, agrees):
    rows = models.rows("Llama", {"ptxtile": trained(loss, 1.0), "triton": trained(2.0, 2.0)})
    assert [(row.failed, row.ratio) for row in rows] == ([(False, 2.0)] * 3 if agrees else [(True, None)])


def test_a_process_that_fails_is_reported_with_its_reason(tmp_path):
    pytest.importorskip("torch")
    outcomes = models.train_all([("ResNet", "no such mode")], 0, "ptxtile", tmp_path)
    (row,) = models.rows("ResNet", {"ptxtile": outcomes * 2})
    assert row.failed and "status 1" in row.failures["ours"] and "no such mode" in row.failures["ours"]
