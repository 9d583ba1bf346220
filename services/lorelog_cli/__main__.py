from lorelog_cli.main import main

main(prog_name="lorelog")
