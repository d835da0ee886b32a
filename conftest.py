pytest_plugins = ["tests.every_handler", "tests.fixtures"]
