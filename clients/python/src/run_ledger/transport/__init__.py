"""Reaching a ledger over gRPC: addresses, retries, and messages to and from the models."""
