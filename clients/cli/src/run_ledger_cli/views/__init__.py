"""How records look to a person."""
