import sys

from lorelog.domain.errors import SetupError
from lorelog.settings import load_settings
from lorelog_workers.main import run

try:
    run(load_settings())
except SetupError as error:
    sys.exit(str(error))
