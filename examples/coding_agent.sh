#!/bin/sh
# Connects Claude Code to this repository's memory, saves a rule, and shows what the model gets when a session starts.
set -eu

lorelog connect claude-code
lorelog remember --kind directive "Run the tests before every commit"
echo '{"hook_event_name": "SessionStart"}' | lorelog hook
