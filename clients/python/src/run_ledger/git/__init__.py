"""Reading a git repository: its state, its commits and its revisions."""
