"""With this folder first on PYTHONPATH, `import triton` gives ptxtile, in child processes too."""

import ptxtile

ptxtile.install_as_triton()
