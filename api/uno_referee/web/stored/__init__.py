"""What the routes and pages of stored things share."""
