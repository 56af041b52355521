"""What runs the site: gunicorn, middleware, static files, and the host's settings."""
