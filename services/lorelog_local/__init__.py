"""`lorelog up`: provisions and supervises the local servers."""
