"""A replay that stores only a seed and the player's inputs, as Doom's demos do.

That works only if the game's logic makes the same draws on every machine. Effects vary with each
machine's settings, so they get a stream of their own, which is neither saved nor compared.
"""

import json
from dataclasses import dataclass
from typing import Self

from sameseed import Rng

SEED = "E1M1"
RECORDED_INPUTS = [
    "shoot",
    "shoot",
    "dodge",
    "shoot",
    "heal",
    "shoot",
    "dodge",
    "shoot",
    "shoot",
    "heal",
    "shoot",
    "shoot",
]


@dataclass
class Game:
    logic: Rng
    health: int = 100
    monster_health: int = 200

    def tick(self, action: str) -> None:
        if action == "shoot":
            self.monster_health -= 5 * self.logic.roll("2d3")
        elif action == "heal":
            self.health += self.logic.between(5, 15)
        if self.logic.bernoulli(0.2 if action == "dodge" else 0.6):
            self.health -= 3 * self.logic.roll("d8")

    def save(self) -> str:
        return json.dumps([self.logic.token(), self.health, self.monster_health])

    @classmethod
    def load(cls, saved: str) -> Self:
        token, health, monster_health = json.loads(saved)
        return cls(Rng.restore(token), health, monster_health)


def new_game() -> Game:
    return Game(Rng(SEED).derive("logic"))


def play(game: Game, inputs: list[str], cosmetic: Rng, sparks: int) -> Game:
    for action in inputs:
        game.tick(action)
        # A renderer would send a spark in each of these directions.
        cosmetic.on_circle(size=sparks)
    return game


if __name__ == "__main__":
    cosmetic = Rng(SEED).derive("cosmetic")
    live = play(new_game(), RECORDED_INPUTS, cosmetic, sparks=500)
    replayed = play(new_game(), RECORDED_INPUTS, cosmetic, sparks=0)
    saved = play(new_game(), RECORDED_INPUTS[:6], cosmetic, sparks=20).save()
    resumed = play(Game.load(saved), RECORDED_INPUTS[6:], Rng(), sparks=3)

    for name, game in ("live", live), ("replayed", replayed), ("resumed", resumed):
        fingerprint = game.logic.fingerprint()
        print(f"{name}: health {game.health}, monster {game.monster_health}, {fingerprint:08x}")
