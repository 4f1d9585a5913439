"""The steps of the golden file whose shape differs between languages."""

import sameseed
from sameseed import Rng


def binary(text):
    return text.encode(errors="surrogateescape")


def saved_state(text):
    return text if text.isascii() else binary(text)


def new(the, engine, seed):
    return Rng(seed, engine)


from_text = new


def from_bytes(the, engine, seed):
    return Rng(binary(seed), engine)


def from_os(the, engine):
    return Rng(engine=engine)


def from_words(the, engine, words):
    return Rng.from_words(engine, words)


def derive(the, key):
    return the.current[Rng].derive(key)


derive_text = derive


def seed(the):
    return the.current[Rng].seed


def words(the):
    return the.current[Rng].words()


def bytes(the, n):
    return the.current[Rng].bytes(n)


def pick(the, n):
    return the.current[Rng].pick(range(n))


def shuffle(the, n):
    items = list(range(n))
    the.current[Rng].shuffle(items)
    return items


def sample(the, n, k):
    return the.current[Rng].sample(range(n), k)


def sample_weighted(the, k, weights):
    return the.current[Rng].sample(range(len(weights)), k, weights)


def checksum(the, running, value):
    return sameseed.checksum(running, value)


checksum_integer = checksum_text = checksum_list = checksum


def pairs(fields):
    return list(zip(fields[::2], fields[1::2], strict=True))


def as_bytes(field):
    return field.encode(errors="surrogateescape")


def shuffled(shuffle, items):
    shuffle(items)
    return items
