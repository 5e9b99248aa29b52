"""The WSGI entry point: `gunicorn wsgi:app`."""

from uno_referee.web.app import create_app

app = create_app()
