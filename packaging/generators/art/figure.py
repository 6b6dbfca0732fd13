"""What a court figure is made of."""

from dataclasses import dataclass

from .robes import Robe


@dataclass(frozen=True)
class Figure:
    behind: str  # hair and veils that fall behind the shoulders, in head coordinates
    robe: Robe
    head: str
    prop: str
    sleeve: str
    cuff: str
    grip: tuple[float, float] = (70, 143)
    looks_right: bool = False
