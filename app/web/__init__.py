"""The HTTP server: pages and the JSON API."""
