"""Repairs: revoke bad code, then rerun all that is tainted, round by round."""
