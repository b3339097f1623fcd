"""The instruction reference."""

from __future__ import annotations

import itertools
from collections.abc import Iterator

from ptxedsl.isa.diagnosis import condition_text, operand_syntax, rule_text
from ptxedsl.isa.forms import Choice, Form, Needs, Spelling
from ptxedsl.isa.table import CHAPTERS, OPCODES, chapter
from ptxedsl.targets import ALWAYS, Requirement, version_text

_INTRODUCTION = """\
# Instruction reference

<!-- Generated from the instruction table by `python -m tools.dev.generate`. Do not edit. -->

{forms} forms of {opcodes} opcodes. `.{{a|b}}` is a choice of modifier, and `?` marks a modifier or operand \
that may be left out. Operands are shown for one spelling of each form, with the type of each; \
[Writing PTX](writing-ptx.md#operand-types) says which registers agree with a type.
"""
_MOST_WORDS = 24


def _modifier(choice: Choice) -> str:
    words = choice.words if len(choice.words) <= _MOST_WORDS else (*choice.words[:5], "…", choice.words[-1])
    return (f".{words[0]}" if len(words) == 1 else f".{{{'|'.join(words)}}}") + "?" * choice.optional


def _example(form: Form) -> Spelling:
    """The first legal spelling with the fewest optional modifiers."""
    optional = [choice for choice in form.choices if choice.optional]
    for extra in (c for size in range(len(optional) + 1) for c in itertools.combinations(optional, size)):
        filled = [choice for choice in form.choices if not choice.optional or choice in extra]
        for words in itertools.product(*(choice.words for choice in filled)):
            spelling = Spelling(form, {choice.name: word for choice, word in zip(filled, words, strict=True)})
            if not any(spelling.broken_rules()):
                return spelling
    raise AssertionError(f"{form.name} {form.modifiers} has no legal spelling")


def _needs(requirement: Requirement) -> str:
    parts = [f"PTX {version_text(requirement.version)}"]
    parts += [requirement.targets_text()] * bool(requirement.only or requirement.sm > ALWAYS.sm)
    if requirement.earlier:
        parts.append(f"or PTX {version_text(requirement.earlier[0])} from sm_{requirement.earlier[1]} on")
    if requirement.dropped:
        parts.append(f"removed in PTX {version_text(requirement.dropped[0])}")
        parts[-1] += f" from sm_{requirement.dropped[1]} on" * (requirement.dropped[1] > ALWAYS.sm)
    return ", ".join(parts)


def _applies(form: Form, condition: str) -> bool:
    """Rules are shared between forms, so some speak of words that this one does not have."""
    wanted = [term.rpartition("=")[2].split("|") for term in condition.split() if not term.startswith("!")]
    return not any(map(form.vocabulary.isdisjoint, wanted))


def _entry(form: Form) -> Iterator[str]:
    example = _example(form)
    yield f"- `{form.name}{''.join(map(_modifier, form.choices))}` {form.summary} {_needs(form.since)}."
    if example.slots:
        yield f"  - `{example.mnemonic} {operand_syntax(example.slots)}`"
    rules = [rule for rule in form.rules if _applies(form, rule.when)]
    notes = dict.fromkeys(rule_text(form, rule) for rule in rules if not isinstance(rule, Needs))
    if notes:
        yield f"  - Rules: {'; '.join(notes)}."
    needs = [
        f"{condition_text(form, r.when)}: {_needs(r.requirement)}" for r in rules if isinstance(r, Needs)
    ]
    needs += [
        f"operand {slot.name}: {_needs(slot.needs)}" for slot in example.slots if slot.needs is not ALWAYS
    ]
    if needs:
        yield f"  - With {'; with '.join(needs)}."


def text() -> str:
    titles = {name: name.replace("_", " ").capitalize() for name in CHAPTERS}
    lines = [_INTRODUCTION.format(forms=sum(len(chapter(name)) for name in CHAPTERS), opcodes=len(OPCODES))]
    lines += ["| Chapter | Opcodes |", "|---|---|"]
    lines += [
        f"| [{titles[name]}](#{name.replace('_', '-')}) | `{opcodes}` |" for name, opcodes in CHAPTERS.items()
    ]
    for name in CHAPTERS:
        lines += ["", f"## {titles[name]}", ""]
        order = CHAPTERS[name].split()
        for form in sorted(chapter(name), key=lambda form: order.index(form.opcode)):
            lines += _entry(form)
    return "\n".join(lines) + "\n"
