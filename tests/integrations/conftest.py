from tests.support.common_ledger import client, command, common_site, name, own_settings  # noqa: F401

# These need what `make test-integrations` installs, and run only when their folder is named.
collect_ignore = ["slow"]
