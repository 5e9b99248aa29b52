"""The HTTP layer: Flask routes over `contract`, the API reference, and the pages."""
