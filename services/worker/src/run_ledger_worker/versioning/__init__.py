"""Works out the version of the code on disk, and notices when it changes."""
