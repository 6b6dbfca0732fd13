"""An import-linter contract: no circle joins a folder's own files and its subfolders."""

from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from importlinter import Contract, ContractCheck, output


class FolderContract(Contract):
    def check(self, graph, verbose):
        # The top folder's own files are ordered one by one, in the contract on layers.
        folders = sorted(
            name for name in graph.find_descendants("solonqt") if graph.find_children(name)
        )
        circles = {folder: circle for folder in folders if (circle := _circle(graph, folder))}
        return ContractCheck(kept=not circles, metadata=circles)

    def render_broken_contract(self, check):
        for folder, imports in check.metadata.items():
            output.print_error(f"{folder} has a circle:", bold=True)
            for line in imports:
                output.print_error(f"  {line}", bold=False)


def _circle(graph, folder):
    """The imports that make up one circle, if there is any."""
    parts = dict.fromkeys(graph.find_descendants(folder) | {folder}, folder)
    for child in graph.find_children(folder):
        if inside := graph.find_descendants(child):
            parts |= dict.fromkeys(inside | {child}, child)
    links = defaultdict(lambda: defaultdict(list))
    for module, part in sorted(parts.items()):
        for imported in sorted(graph.find_modules_directly_imported_by(module)):
            if parts.get(imported, part) != part:
                links[part][parts[imported]].append(f"{module} -> {imported}")
    try:
        TopologicalSorter(links).prepare()
    except CycleError as error:
        return [line for used, user in pairwise(error.args[1]) for line in links[user][used]]
    return []
