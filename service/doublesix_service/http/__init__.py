"""The REST API: the Flask app, and what every route shares."""
