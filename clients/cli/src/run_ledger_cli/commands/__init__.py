"""One module for each command or group. Slow imports are made inside the commands, so that all start fast."""
