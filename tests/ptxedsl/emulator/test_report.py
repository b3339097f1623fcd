import pytest

from ptxedsl import emulator


def total(run, body, **options):
    with emulator.reports() as found:
        run(body, **options)
    (report,) = found
    return report.total


@pytest.mark.parametrize(
    ("stride", "access", "conflicts"),
    [
        (4, "u32 r0", 0),
        (0, "u32 r0", 0),
        (8, "u32 r0", 1),
        (128, "u32 r0", 31),
        (124, "u32 r0", 0),
        (1, "u8 r0", 0),
        (8, "v2.u32 {r0, r1}", 0),
        (16, "v4.u32 {r0, r1, r2, r3}", 0),
        (32, "v4.u32 {r0, r1, r2, r3}", 4),
    ],
)
def test_bank_conflicts(run, stride, access, conflicts):
    counts = total(run, f"mad.lo.u32 r9, t, {stride}, s; ld.shared.{access}, [r9];", blocks=3)
    assert counts.bank_conflicts == 3 * conflicts


@pytest.mark.parametrize(("pitch", "conflicts"), [(128, 28), (64, 12), (80, 0)])
def test_bank_conflicts_of_matrix_rows(run, pitch, conflicts):
    load = "ldmatrix.sync.aligned.m8n8.x4.shared.b16 {r0, r1, r2, r3}, [r9];"
    assert total(run, f"mad.lo.u32 r9, t, {pitch}, s; {load}").bank_conflicts == conflicts


@pytest.mark.parametrize(
    ("stride", "offset", "uncoalesced"), [(4, 0, 0), (4, 4, 0), (0, 0, 0), (8, 0, 2), (64, 0, 2)]
)
def test_uncoalesced_accesses(run, stride, offset, uncoalesced):
    counts = total(run, f"mad.wide.u32 d0, t, {stride}, base; ld.global.u32 r0, [d0+{offset}];", threads=64)
    assert (counts.uncoalesced, counts.global_read, counts.global_written) == (uncoalesced, 256, 0)


def test_counts_are_by_source_line(run):
    body = """.loc 1 7 0
        mov.u32 r0, 0; setp.lt.u32 p1, t, 40;
        .loc 1 8 0
        L: @p1 st.global.u32 [at], r0; add.u32 r0, r0, 1; setp.lt.u32 p0, r0, 5; @p0 bra L;
        .loc 1 9 0
        @p1 bra END; st.shared.u32 [mine], r0; END:"""
    with emulator.reports() as found:
        run(body, threads=64, prelude='.file 1 "loop.cu"')
    lines = {line.line: counts for line, counts in found[0].by_line.items() if line.file == "loop.cu"}
    assert lines == {
        7: emulator.Counts(instructions=4),
        8: emulator.Counts(instructions=40, global_written=800),
        9: emulator.Counts(instructions=3, shared_written=96),
    }
    assert str(found[0]).splitlines()[-3].split() == ["loop.cu:8", "40", "0", "800", "0", "0", "0", "0"]
