from support.games import scene

__all__ = ["scene"]
