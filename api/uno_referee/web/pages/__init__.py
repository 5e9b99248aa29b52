"""What the HTML pages show, worked out from the same answers that the API gives."""
