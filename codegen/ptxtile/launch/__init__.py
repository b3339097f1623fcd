"""From a call on the host to a running kernel."""
