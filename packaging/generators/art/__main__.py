"""Write the art into resources/: `PYTHONPATH=packaging python -m generators.art`."""

from pathlib import Path

from . import bitmaps, catalogue, sounds, textures


def main() -> None:
    resources = Path(__file__).resolve().parents[3] / "resources"
    files = {name: text.encode() for name, text in catalogue.vectors().items()}
    files |= bitmaps.files() | sounds.files() | textures.files()
    for name, data in files.items():
        path = resources / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    print(f"Wrote {len(files)} files to {resources}")


if __name__ == "__main__":
    main()
