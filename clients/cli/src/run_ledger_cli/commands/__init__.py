"""One module for each command or group. Whatever is slow to import is imported where it is used."""
