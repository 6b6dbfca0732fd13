"""Every vector file, by its path under resources/."""

from . import backs, faces, icons, toolbar
from .emblems import emblems
from .glyphs import RANKS, SUITS
from .marks import marks
from .modern import faces as modern


def vectors() -> dict[str, str]:
    files = {
        "icons/solonqt.svg": icons.application(),
        "icons/envelope.svg": icons.envelope(),
        "icons/envelope-open.svg": icons.envelope_open(),
    }
    files |= {f"icons/toolbar/{name}.svg": text for name, text in toolbar.icons().items()}
    files |= {f"icons/emblems/{name}.svg": text for name, text in emblems().items()}
    for suit in SUITS:
        for rank in RANKS:
            files[f"cards/standard/{rank}{suit}.svg"] = faces.standard(rank, suit)
            files[f"cards/large-print/{rank}{suit}.svg"] = faces.large_print(rank, suit)
    files |= modern.files()
    files |= {f"cards/backs/{name}.svg": backs.back(name) for name in backs.BACKS}
    return files | {f"cards/marks/{name}.svg": text for name, text in marks().items()}
