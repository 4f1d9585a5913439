"""Random arguments, many of them at or beside an edge."""

from random import Random

from model.notation import single

LETTERS = 'abcXYZ 019.%"\0\t\u00e9\u0301\u20ac\ufeff\uffff\U0001f3b2'


class Arguments(Random):
    def signed(self, bits: int) -> int:
        most = 2 ** (bits - 1) - 1
        near_power = 2 ** self.randrange(bits) + self.randint(-2, 2)
        any_size = self.getrandbits(self.randrange(bits))
        size = self.choice(
            [self.randrange(12), near_power, any_size, self.randint(0, most), most + 1]
        )
        return min(max(size * self.choice([1, -1]), -most - 1), most)

    def bound(self, bits: int) -> int:
        """Seldom negative."""
        n = self.signed(bits)
        return ~n if n < 0 and self.random() < 0.95 else n

    def ends(self, bits: int) -> tuple[int, int]:
        """Seldom reversed. Half the time, it is their distance that is awkward."""
        a, b = self.signed(bits), self.signed(bits)
        if self.random() < 0.5:
            b = min(a + abs(self.signed(bits + 1)), 2 ** (bits - 1) - 1)
        return (b, a) if a > b and self.random() < 0.95 else (a, b)

    def stride(self) -> tuple[int, int, int]:
        (a, b), step = self.ends(64), self.signed(self.choice([4, 32, 64])) or 1
        return (a, b, step) if step > 0 else (b, a, step)

    def real(self, exponent: int = 900) -> float:
        scale = 2.0 ** self.choice([0, 3, self.randint(-exponent, exponent)])
        return self.choice([float(self.randint(-5, 5)), self.uniform(-1, 1) * scale])

    def single(self) -> float:
        return single(self.real(60))

    def size(self) -> int:
        return self.randrange(400 if self.random() < 0.02 else 25)

    def weights(self) -> list[float]:
        weights = [self.real(30) for _ in range(self.randint(1, 9))]
        return weights if self.random() < 0.2 else [abs(weight) for weight in weights]

    def weighted_choices(self) -> tuple[int, list[float], int]:
        weights = self.weights()
        return len(weights) + (self.random() < 0.02), weights, self.randrange(6)

    def chances(self) -> tuple[int, list[float]]:
        """A number of items and a `p`, of doubles or singles, whose sum is at times a little off."""
        weights = [abs(weight) for weight in self.weights()]
        total = (sum(weights) or 1) * (1 + self.choice([0, 0, 0, 1e-8, -2e-8, 3e-4, -4e-4]))
        p = [weight / total for weight in weights]
        return len(p) + (self.random() < 0.02), self.choice([p, [single(x) for x in p]])

    def sized_chances(self) -> tuple[int, int, list[float]]:
        n, p = self.chances()
        return n, self.randint(0, n), p

    def sample_sizes(self) -> tuple[int, int]:
        """Python changes its method at 21, 85, 277 and 1045 items."""
        n = self.choice([self.size(), self.choice([21, 85, 277, 1045]) + self.randint(0, 1)])
        return n, self.choice([self.randrange(8), self.randrange(25), self.randint(20, 90)])

    def length(self) -> int:
        """Keys wrap at 256 units in seedrandom, and at 624 words in Python."""
        return self.randrange(self.choice([4, 20, 300, 3000]))

    def text(self) -> str:
        return "".join(self.choices(LETTERS, k=self.length()))

    def digits(self) -> str:
        n = self.getrandbits(self.choice([32, 64, 65, 3 * self.length()]))
        return self.choice(["", "-", "+", " "]) + self.choice([str(n), hex(n), hex(n).upper()])
