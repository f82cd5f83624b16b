# These need what `make test-deploy` installs, and run only when their folder is named.
collect_ignore = ["slow"]
