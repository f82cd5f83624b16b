"""Changes to pipelines' definitions, and the runs that their schedules create."""
