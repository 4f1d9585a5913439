using System;
using System.Collections.Generic;
using System.Linq;

namespace SameSeed.Tests;

internal static class StateTests
{
    public static void EveryEngineContinuesFromItsSavedState()
    {
        foreach (EngineInfo engine in Rng.Engines())
        {
            var rng = new Rng(11, engine.Example);
            rng.Normal();
            rng.U32();
            Rng[] copies = [rng.Clone(), Rng.Restore(rng.Serialize()), Rng.Restore($" {rng.Token()}\r\n")];
            Check.True(copies.All(copy => copy == rng && copy.GetHashCode() == rng.GetHashCode()), $"copies of {rng} equal it");
            Check.Equal(rng.Clone().Raw(), Rng.FromWords(rng.Engine, rng.Words()).Raw());
            double next = rng.Normal();
            Check.True(copies.All(copy => copy != rng), $"copies of {rng} do not move with it");
            Check.Same([next, next, next], copies.Select(copy => copy.Normal()));
        }
    }

    public static void ABagContinuesInMidRound()
    {
        var (rng, bag) = (new Rng(12), new Bag([3, 0, 2]));
        int[] first = [bag.Deal(rng), bag.Deal(rng)];
        Check.Equal(3, bag.Remaining);
        Bag[] copies = [bag.Clone(), Bag.Restore(bag.Serialize()), Bag.Restore(bag.Token())];
        Check.True(copies.All(copy => copy == bag), "copies equal the bag");

        int[] rest = Values.Filled<int>(3, output => bag.Fill(rng.Clone(), output));
        Check.Same([0, 0, 0, 2, 2], first.Concat(rest).OrderBy(index => index));
        foreach (Bag copy in copies)
        {
            Check.True(copy != bag, "copies do not move with the bag");
            Check.Same(rest, Values.Filled<int>(3, output => copy.Fill(rng.Clone(), output)));
        }
    }

    public static void WhatIsInUseIsStillFoundInASet()
    {
        var (rng, bag) = (new Rng(13), new Bag([1, 2]));
        HashSet<object> set = [rng, bag];
        bag.Deal(rng);
        Check.True(set.Contains(rng) && set.Contains(bag), "both are found");
        Check.True(rng != null && !rng.Equals(bag) && (Rng?)null == null, "equality allows for null and other types");
    }

    public static void DiscardingEqualsDrawing()
    {
        Rng skipped = new(14), stepped = new(14);
        skipped.Discard(3);
        stepped.FillRaw(new ulong[3]);
        Check.Equal(stepped, skipped);
        Check.Equal("sfc32 at position 3", skipped.ToString());
    }

    public static void DamageIsRefused()
    {
        byte[] saved = new Rng(15).Serialize();
        for (int i = 0; i < saved.Length; i++)
        {
            byte[] flipped = [.. saved];
            flipped[i] ^= 4;
            Check.Throws<ArgumentException>("saved state", () => Rng.Restore(flipped));
            Check.Throws<ArgumentException>("saved state", () => Rng.Restore(saved.AsSpan(0, i)));
        }
        Check.Throws<ArgumentException>("saved state", () => Bag.Restore(saved));
    }
}
