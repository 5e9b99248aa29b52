"""The server beside Open Policy Agent. Our request log and metrics are on; OPA logs only errors."""

import sys
from statistics import median

from tests.bench import workloads
from tests.bench.load import CONNECTIONS, opa, post, wrk
from tests.servers import serving

POSITIONS = 5000
BATCH = 1000


def check(options):
    requests = workloads.checks(POSITIONS)
    ours, theirs = _race("check", requests, lambda answer: [answer], options)
    work = f"`POST /v1/check`, {CONNECTIONS} connections"
    yield _row(f"{work}: checks/s", [run.rate for run in ours], [run.rate for run in theirs], ",.0f")
    yield _row(f"{work}: p99, ms", [run.p99_ms for run in ours], [run.p99_ms for run in theirs], ".1f")


def batch(options):
    requests = [workloads.batch(BATCH, seed) for seed in range(10)]
    ours, theirs = _race("batch", requests, lambda answer: answer["results"], options)
    rates = ([run.rate * BATCH for run in runs] for runs in (ours, theirs))
    yield _row(f"`POST /v1/batch` of {BATCH:,}, `brief`: checks/s", *rates, ",.0f")


def _race(name, requests, rulings_in, options):
    with serving(workers=2) as server, opa() as opa_port:
        us = (server.port, f"/v1/{name}")
        them = (opa_port, f"/v1/data/referee/{name}")
        wrapped = [{"input": request} for request in requests]
        for request, as_input in zip(requests, wrapped, strict=True):  # which also warms both up
            ours = [ruling.get("verdict") for ruling in rulings_in(post(*us, request))]
            theirs = [ruling["verdict"] for ruling in rulings_in(post(*them, as_input)["result"])]
            if ours != theirs:
                sys.exit(f"The verdicts differ, so the times would mean nothing: {ours} and {theirs} for {request}")
        pairs = [
            (wrk(*us, requests, options.seconds), wrk(*them, wrapped, options.seconds)) for _ in range(options.runs)
        ]
    return zip(*pairs, strict=True)


def _row(work, ours, theirs, spec):
    def cell(values):
        return f"{median(values):{spec}} ({min(values):{spec}} to {max(values):{spec}})"

    return work, cell(ours), f"OPA: {cell(theirs)}", f"{median(ours) / median(theirs):.2f}x"
