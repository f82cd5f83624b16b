from tests.support.common_ledger import client, command, common_site, name, own_settings  # noqa: F401
