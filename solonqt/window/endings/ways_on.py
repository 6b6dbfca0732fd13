from solonqt.window.endings.ending import EndingActions as WaysOn

__all__ = ["WaysOn"]
