"""The container engine. Nothing else imports the Docker SDK."""
