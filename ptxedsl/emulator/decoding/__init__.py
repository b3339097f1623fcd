"""From a function's instructions to the steps that run them."""
