"""The emulator does what an H100 did. To record afresh, on one:

ptxedsl fuzz --execute --record tests/ptxedsl/emulator/h100.json.xz
"""

from pathlib import Path

import pytest

from ptxedsl.runtime.emulation import emulator_for
from ptxtools.execute import cases, recording

RECORDED = recording.load(Path(__file__).parent / "h100.json.xz")


@pytest.mark.parametrize("family", RECORDED)
def test_outputs_match_the_recording(family):
    batches = cases.batches([recorded.case for recorded in RECORDED[family]])
    outputs = (output for batch in batches for output in cases.run(batch, emulator_for(None)))
    pairs = zip(RECORDED[family], outputs, strict=True)
    assert [recorded.case.text for recorded, output in pairs if not recorded.matches(output)] == []
