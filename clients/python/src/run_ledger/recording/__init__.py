"""`record_run`: recording a job that something else starts, such as cron or a notebook."""
