"""Where the shipped data is: inside the package in a wheel, at the top of the project in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parents[1]

RULEBOOKS = _ROOT / "rulebooks"
OPENAPI = _ROOT / "openapi.yaml"
