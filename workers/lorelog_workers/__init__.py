"""The worker: keeps every projection up with the log, and runs the timed jobs."""
