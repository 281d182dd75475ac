"""The one place where the parts are put together. A process builds only those that it uses."""
