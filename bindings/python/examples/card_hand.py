"""A five-card hand, and the odds of its hearts.

Cards are not put back, so each changes the odds of the next: the count is hypergeometric.
"""

from sameseed import Rng, stats

DECK = [rank + suit for suit in "cdhs" for rank in "23456789TJQKA"]
HAND = 5


def deal(rng: Rng) -> list[str]:
    return rng.sample(DECK, HAND)


def count_hearts(hand: list[str]) -> int:
    return sum(card.endswith("h") for card in hand)


def chance_of(hearts: int) -> float:
    return stats.hypergeometric_pmf(hearts, successes=13, failures=39, draws=HAND)


if __name__ == "__main__":
    hand = deal(Rng("cards"))
    print(f"hand: {' '.join(hand)}, with {count_hearts(hand)} of hearts")
    for hearts in range(HAND + 1):
        print(f"{hearts} of hearts: {chance_of(hearts):7.3%}")
