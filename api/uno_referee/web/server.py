"""gunicorn, as `uno-referee serve` runs it."""

from typing import Any

from flask import Flask
from gunicorn.app.base import BaseApplication


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, app: Flask, **options: Any) -> None:
        self.app = app
        self.options = {"worker_class": "gevent", "control_socket_disable": True, **options}
        super().__init__()

    def load_config(self) -> None:
        for name, value in self.options.items():
            self.cfg.set(name, value)

    def load(self) -> Flask:
        return self.app
