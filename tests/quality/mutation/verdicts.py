"""What became of each mutant. A run that was stopped goes on from here."""

from pathlib import Path

from .mutants import Mutant

BROKEN, SURVIVED, UNREACHED = "does not compile", "survived", "not reached"


class Verdicts:
    def __init__(self, path: Path, wanted: list[Mutant], again: bool) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
        self.path = path
        self.by_name = dict(line.split("\t") for line in path.read_text().splitlines())
        unsettled = (None, SURVIVED, UNREACHED) if again else (None,)
        self.waiting = {it for it in wanted if self.by_name.get(it.name) in unsettled}

    def record(self, mutant: Mutant, verdict: str) -> None:
        self.waiting.discard(mutant)
        self.by_name[mutant.name] = verdict
        with self.path.open("a") as file:
            file.write(f"{mutant.name}\t{verdict}\n")
