"""The flags that several commands share, and the checks on them."""
