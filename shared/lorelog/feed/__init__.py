"""The log as others may follow it: by pages, as a stream, and by webhook."""
