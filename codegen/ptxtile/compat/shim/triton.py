"""With this folder on `sys.path`, a worker that is started with its parent's path gets ptxtile too."""

import ptxtile

ptxtile.install_as_triton()
