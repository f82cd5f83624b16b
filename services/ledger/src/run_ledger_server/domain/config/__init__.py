"""What users write, read into values and checked: a pipeline's definition and a backfill's options."""
