"""The methods of the clients, by subject. Each is written once and serves both clients."""
