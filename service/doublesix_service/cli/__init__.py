"""The `doublesix` command."""
