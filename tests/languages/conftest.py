from tests.window.conftest import launch, player, speak  # noqa: F401
