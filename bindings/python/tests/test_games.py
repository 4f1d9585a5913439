"""What the golden file cannot show of Loot, Dice and Pity."""

import collections
import pickle
import types

import numpy as np
import pandas as pd
import pytest
from sameseed import Dice, Die, Loot, Pity, Rng

TABLE = {"sword": 7, "bow": 2}


@pytest.mark.parametrize(
    "entries",
    [
        {"bow": np.float32(2), "sword": 7.0},
        collections.Counter(TABLE),
        types.MappingProxyType(TABLE),
        pd.Series(TABLE),
        TABLE.items(),
        zip(np.array(["bow", "sword"]), np.array([2, 7]), strict=True),
        [["bow", 2], ["sword", 7]],
    ],
)
def test_loot_takes_any_mapping_or_pairs(entries):
    assert Loot(entries) == Loot(TABLE)


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        (7, "entries must be a mapping"),
        (["ab"], "each of entries must be a name and a weight"),
        ([7, 2], "each of entries must be a name and a weight"),
        ([{"name": "bow", "weight": 2}], "each of entries must be a name and a weight"),
        ({1: 7}, "name must be a str"),
        ({"bow": "2"}, "the weight of 'bow' must be a number"),
        (pd.DataFrame({"bow": [2]}), "the weight of 'bow' must be a number"),
    ],
)
def test_loot_refuses_other_shapes(entries, message):
    with pytest.raises(TypeError, match=message):
        Loot(entries)


def test_faces_unpack_and_have_names():
    roll = Dice("4d6dl1 + 2").faces(Rng(1))
    total, dice = roll
    assert total == roll.total == Rng(1).roll("4d6dl1 + 2")
    assert total == 2 + sum(die.face for die in dice if die.counted)
    assert Die(sides=6, face=min(die.face for die in dice), counted=False) in dice
    assert pickle.loads(pickle.dumps(roll)) == roll


def test_dice_with_no_odds_still_print():
    assert repr(Dice("9999d9999")) == '<Dice dice="9999d9999" min=9999 max=99980001>'


def test_a_patch_keeps_the_misses():
    pity = Pity([0, 0, 0, 1])
    assert not pity.attempt(Rng(1), size=2).any()
    assert Pity([0, 0, 1], misses=pity.misses).attempt(Rng(1))


def test_a_name_is_a_key_of_the_table_that_it_came_from():
    table, rng = {"e\u0301pe\u0301e": 1, "\u095b\u0939\u0930": 1}, Rng(1)
    for loot in Loot(table), pickle.loads(pickle.dumps(Loot(table))):
        assert {loot.pick(rng) for _ in range(40)} == set(loot.names()) == set(table)
