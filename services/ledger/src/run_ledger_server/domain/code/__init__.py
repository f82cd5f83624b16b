"""Code versions and their revocation."""
