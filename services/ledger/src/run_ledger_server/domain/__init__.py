"""The rules. No I/O, no clock, no gRPC and no SQL: time is an argument, and decisions are events."""
