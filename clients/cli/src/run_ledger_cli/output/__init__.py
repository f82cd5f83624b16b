"""What a command gives back: lines, tables, JSON, CSV, progress, logs and exit codes."""
