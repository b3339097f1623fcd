import re
import runpy
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
EXAMPLES = re.findall(r"```python\n(.*?)```", PAGES[0].read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("example", EXAMPLES, ids=["ptx", "tiles"])
def test_an_example_passes_its_own_assertion(example, tmp_path):
    assert "\nassert " in example
    (script := tmp_path / "example.py").write_text(example, "utf-8")
    runpy.run_path(script)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
    targets = re.findall(r"\]\(([^)#:]+)[#)]", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
