"""History kept in a spreadsheet, or exported by another scheduler."""
