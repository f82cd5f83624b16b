"""Other orchestrators' runs, translated into reports. Nothing here starts until someone asks for it."""
