pytest_plugins = ["tests.rig.seeds"]
