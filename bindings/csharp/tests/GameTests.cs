using System;
using System.Collections.Generic;
using System.Linq;

namespace SameSeed.Tests;

/// <summary>What the golden file cannot show of Loot, Dice and Pity.</summary>
internal static class GameTests
{
    public static void LootTakesAnyDictionaryOrPairs()
    {
        var loot = new Loot([("sword", 7), ("bow", 2)]);
        Check.Equal(loot, new Loot(new Dictionary<string, int> { ["bow"] = 2, ["sword"] = 7 }));
        Check.Equal(loot, new Loot(new Dictionary<string, long> { ["bow"] = 2, ["sword"] = 7 }));
        Check.Equal(loot, new Loot(new SortedDictionary<string, float> { ["bow"] = 2, ["sword"] = 7 }));
        Check.Equal(loot, new Loot(new Dictionary<string, double> { ["sword"] = 7, ["bow"] = 2 }));
        Check.Throws<ArgumentNullException>("an entry's name", () => _ = new Loot([(null!, 1)]));
    }

    public static void APickMakesNoNewString()
    {
        var (loot, rng) = (new Loot([("sword", 1)]), new Rng(1));
        Check.True(ReferenceEquals(loot.Pick(rng), loot.Pick(rng)), "the name is kept");
    }

    public static void TheDiceThatCountMakeTheTotal()
    {
        var (total, dice) = new Dice("4d6dl1").Faces(new Rng(1));
        Check.Equal(total, dice.Where(die => die.Counted).Sum(die => (long)die.Face));
        Check.Equal(4, dice.Length);
    }

    public static void ResultsConvertToTuples()
    {
        (long Total, Die[] Dice) roll = new Dice("4d6dl1").Faces(new Rng(1));
        Check.Equal(new Roll { Total = roll.Total, Dice = roll.Dice }, new Dice("4d6dl1").Faces(new Rng(1)));
        (double X, double Y, double Z) point = new Rng(1).OnSphere();
        Check.Equal(new Point3(point.X, point.Y, point.Z), new Rng(1).OnSphere());
    }
}
