"""gunicorn, as `uno-referee serve` runs it."""

from flask import Flask
from gunicorn.app.base import BaseApplication

from uno_referee.web import gunicorn_config


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, app: Flask, bind: str, workers: int) -> None:
        self.app = app
        self.options = {**vars(gunicorn_config), "bind": bind, "workers": workers}
        super().__init__()

    def load_config(self) -> None:
        for name in self.options.keys() & self.cfg.settings.keys():
            self.cfg.set(name, self.options[name])

    def load(self) -> Flask:
        return self.app
