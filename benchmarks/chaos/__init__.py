"""Play while the parts are killed, frozen and crashed, and then check that nothing was lost."""
