from tests.window.conftest import launch, player

__all__ = ["launch", "player"]
