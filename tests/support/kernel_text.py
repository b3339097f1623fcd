"""Kernels whose bodies are text, for tests that try many."""

import linecache
import textwrap

import ptxtile
import ptxtile.language as tl


def functions_from(text, **names):
    """Runs the text as a module that kernels can be written in, and gives its names."""
    file = f"<kernels {len(linecache.cache)}>"
    linecache.cache[file] = (len(text), None, text.splitlines(True), file)
    names = {"ptxtile": ptxtile, "tl": tl, **names}
    exec(compile(text, file, "exec"), names)
    return names


def kernel_from(parameters, body, **names):
    text = f"@ptxtile.jit\ndef kernel({parameters}):\n{textwrap.indent(textwrap.dedent(body), '    ')}\n"
    return functions_from(text, **names)["kernel"]
