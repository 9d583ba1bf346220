"""Routes for the reads that the console brought."""

from lorelog_api.rest import Route

TIDYING_ROUTES: list[Route] = []
