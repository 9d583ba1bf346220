#!/bin/sh
# Stores a memory in Ann's space, and finds it by meaning.
set -eu

call() { curl --silent --show-error --fail-with-body "$LORELOG_URL/v1/$1?space=ann" -H "Authorization: Bearer $LORELOG_API_KEY" -d "$2"; echo; }

call memories '{"content": "Ann has a nut allergy"}' > /dev/null
call recall '{"query": "what is Ann allergic to?"}'
