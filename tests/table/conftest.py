from tests.window.conftest import launch, player, speak

__all__ = ["launch", "player", "speak"]
