"""The WSGI entry point: `gunicorn wsgi:app`. docs/deploying.md has the settings to run it with."""

import sys

from uno_referee import FileError
from uno_referee.settings import SettingError
from uno_referee.web.app import create_app

try:
    app = create_app()
except (FileError, SettingError) as error:
    print(error, file=sys.stderr)
    sys.exit(4)  # gunicorn's code for an app that cannot load: it stops, and does not start another worker
