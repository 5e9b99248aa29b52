"""Requests generated from openapi.yaml: none may fail the server, and every answer must match its schema."""

import os
import subprocess
import sys
from pathlib import Path

from tests.servers import serving

CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
]


def test_the_server_keeps_to_its_description(tmp_path):
    """SCHEMATHESIS_EXAMPLES and SCHEMATHESIS_SEED make a longer or a different run."""
    with serving(write_limit="off") as server:
        command = [
            *(Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/openapi.json"),
            *("--checks", ",".join(CHECKS), "--phases", "examples,fuzzing"),
            *("--seed", os.environ.get("SCHEMATHESIS_SEED", "1")),
            *("--max-examples", os.environ.get("SCHEMATHESIS_EXAMPLES", "10")),
            *("--suppress-health-check", "all", "--generation-database", "none", "--no-color"),
        ]
        result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
