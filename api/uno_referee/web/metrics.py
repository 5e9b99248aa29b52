"""Prometheus metrics. Workers share them through the folder in PROMETHEUS_MULTIPROC_DIR, which `serve` makes."""

import os
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class Metrics:
    """Every label comes from a closed list, so no caller can grow the number of series."""

    def __init__(self) -> None:
        self._registry = CollectorRegistry()
        requests = Counter(
            "uno_referee_requests", "Requests answered.", ["method", "route", "status"], registry=self._registry
        )
        seconds = Histogram(
            "uno_referee_request_duration_seconds",
            "Time from a request's headers to its answer.",
            ["method", "route"],
            buckets=_SECONDS,
            registry=self._registry,
        )

        @cache
        def series(method: str, route: str, status: int) -> tuple[Counter, Histogram]:
            return requests.labels(method, route, status), seconds.labels(method, route)

        self._series = series

    def record(self, method: str, route: str, status: int, seconds: float) -> None:
        count, duration = self._series(method, route, status)
        count.inc()
        duration.observe(seconds)

    def text(self) -> bytes:
        if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
            return generate_latest(self._registry)
        every_worker = CollectorRegistry()
        MultiProcessCollector(every_worker)  # type: ignore[no-untyped-call]
        return generate_latest(every_worker)
