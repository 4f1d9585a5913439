using System;
using System.Linq;

namespace SameSeed.Tests;

internal static class StreamTests
{
    public static void EnginesStartAsPublished()
    {
        var rng = new Rng(12345);
        Check.Same<uint>([235160590, 2967261163, 116171463], [rng.U32(), rng.U32(), rng.U32()]);
        Check.Equal(485166575UL, new Rng(23455264, "minstd").Raw());
    }

    // The first list is read from the cursor in C#, and the second is made by the core.
    public static void CursorDrawsEqualFillsOnEveryEngine()
    {
        foreach (EngineInfo engine in Rng.Engines())
        {
            Rng singles = new(7, engine.Example), fills = singles.Clone(), script = new(engine.Name);
            for (int step = 0; step < 400; step++)
            {
                int count = script.Below(9);
                switch (script.Below(4))
                {
                    case 0: Check.Same(Many(count, singles.U32), Values.Filled<uint>(count, output => fills.FillU32(output))); break;
                    case 1: Check.Same(Many(count, singles.U64), Values.Filled<ulong>(count, output => fills.FillU64(output))); break;
                    case 2: Check.Same(Many(count, singles.F32), Values.Filled<float>(count, output => fills.FillF32(output))); break;
                    default: Check.Same(Many(count, singles.F64), Values.Filled<double>(count, output => fills.FillF64(output))); break;
                }
                Check.Same(fills.Serialize(), singles.Serialize());
            }
        }
    }

    // Among these ranges are those that reject half of all words, and those at the edge of one word.
    public static void CursorIntegersEqualFillsOnEveryEngine()
    {
        ulong[] sizes = [1, 2, 6, int.MaxValue, 1UL << 31, (1UL << 31) + 1, 3UL << 30, uint.MaxValue, 1UL << 32, (1UL << 32) + 1];
        foreach (EngineInfo engine in Rng.Engines())
        {
            Rng singles = new(8, engine.Example), fills = singles.Clone();
            foreach (ulong n in sizes)
            {
                var (lo, hi) = (long.MinValue, long.MinValue + (long)n - 1);
                ulong high = ulong.MaxValue - (n - 1);
                Check.Same(Values.Filled<ulong>(150, output => fills.FillBelow(n, output)), Many(150, () => singles.Below(n)));
                Check.Same(Values.Filled<long>(150, output => fills.FillBetween(lo, hi, output)), Many(150, () => singles.Between(lo, hi)));
                Check.Same(
                    Values.Filled<ulong>(150, output => fills.FillBetween(high, ulong.MaxValue, output)),
                    Many(150, () => singles.Between(high, ulong.MaxValue)));
                Check.Equal(fills, singles);
            }
        }
    }

    // For n = 3, the low half of the product is 0 for the first word, and for the second is 1, which is the surplus.
    public static void TheCursorRejectsExactlyTheSurplus()
    {
        foreach (var (word, wordsUsed) in new[] { (0u, 2UL), (0xAAAAAAAB, 1UL) })
        {
            // It counts upwards, and its first draw makes the next words ready.
            var rng = Rng.FromWords("lcg(1, 1, 4294967296)", [unchecked(word - 2)]);
            rng.U32();
            Check.Equal(word, rng.Clone().U32());
            rng.Below(3);
            Check.Equal(1 + wordsUsed, rng.Position);
        }
    }

    public static void NegativeWordsAreTwosComplement()
    {
        long[] signed = [-3494269252759342425, 7];
        Rng expected = Rng.FromWords("pcg32", [14952474820950209191, 7]);
        Check.Same([expected, expected], [Rng.FromWords("pcg32", signed), Rng.FromWords("pcg32", [-3494269252759342425, 7])]);
        Check.Equal(Rng.FromWords("sfc32", [uint.MaxValue, 2, 3, 4]), Rng.FromWords("sfc32", [-1, 2, 3, 4]));
        Check.Same<ulong>([1, 2, 3, 4], Rng.FromWords("sfc32", [1, 2, 3, 4]).Words());
    }

    public static void ADiceTermMayBeNegative() => Check.Equal(new Rng(9).Roll("1d6") - 1, new Rng(9).Roll("1d6 + -1"));

    public static void TheTypeOfAnIntegerNeverChangesTheStream()
    {
        var rng = new Rng(3);
        long[] expected = Many(100, () => rng.Between(0L, 11L));
        void Singles(Func<Rng, long> draw)
        {
            rng = new Rng(3);
            Check.Same(expected, Many(100, () => draw(rng)));
        }
        void Fill<T>(Action<Rng, T[]> fill) where T : IConvertible =>
            Check.Same(expected, Values.Filled<T>(100, output => fill(new Rng(3), output)).Select(value => value.ToInt64(null)));

        Singles(rng => rng.Below(12));
        Singles(rng => rng.Below(12L));
        Singles(rng => (long)rng.Below(12UL));
        Singles(rng => rng.Between(-5, 6) + 5);
        Singles(rng => (long)(rng.Between(ulong.MaxValue - 11, ulong.MaxValue) - (ulong.MaxValue - 11)));
        Fill<int>((rng, output) => rng.FillBelow(12, output));
        Fill<long>((rng, output) => rng.FillBelow(12, output));
        Fill<ulong>((rng, output) => rng.FillBelow(12, output));
        Fill<int>((rng, output) => rng.FillBetween(0, 11, output));
        Fill<long>((rng, output) => rng.FillBetween(0, 11, output));
        Fill<ulong>((rng, output) => rng.FillBetween(0, 11, output));
    }

    public static void WholeRangesAreCovered()
    {
        var rng = new Rng(4);
        Check.Equal(16, Many(1000, () => rng.Between(int.MinValue, int.MaxValue) >> 28).Distinct().Count());
        Check.Equal(16, Many(1000, () => rng.Between(long.MinValue, long.MaxValue) >> 60).Distinct().Count());
    }

    public static void SeedsThatSpellOneNumberAreEqual()
    {
        Check.Equal(new Rng(-3494269252759342425), new Rng(" -3494269252759342425\r\n"));
        Check.Equal(new Rng(-1), new Rng(ulong.MaxValue));
        Check.Equal(new Rng("caf\u00E9"), new Rng("cafe\u0301"));
        Check.True(new Rng(42).U64() != new Rng(-42).U64(), "42 and -42 differ");
    }

    public static void TextCrossesWhole()
    {
        Check.True(new Rng("a\0b") != new Rng("a\0c"), "text goes on after a NUL");
        foreach (int length in Enumerable.Range(120, 16))
        {
            string text = new string('\u00E9', length) + "\U0001F3B2";
            Check.Equal(new Rng(System.Text.Encoding.UTF8.GetBytes(text)), new Rng(text));
        }
        Check.Equal(new Rng(1, "minstd"), new Rng(1, new string(' ', 300) + "MINSTD"));
    }

    public static void ARunFromTheOsCanBeRepeated()
    {
        var rng = Rng.FromOs("minstd");
        Check.Equal(rng, new Rng(rng.Seed!.Value, "minstd"));
        Check.True(Rng.FromOs() != Rng.FromOs(), "two seeds from the OS differ");
    }

    public static void ChildrenDependOnTheirPathAlone()
    {
        var rng = new Rng(5);
        Rng child = rng.Derive("level").Derive(-2).Derive("");
        rng.Normal();
        Check.Equal(child, rng.Derive("level", -2, ""));
        DeriveKey[] path = ["level", -2, ""];
        Check.Same([child, child], [rng.Derive(path), rng.Derive(["level", -2, ""])]);
        Check.Equal(child, Rng.Restore(rng.Token()).Derive("level", ulong.MaxValue - 1, ""));
        Check.Same([rng.Derive(9), rng.Derive(9), rng.Derive(9)], [rng.Derive(9u), rng.Derive(9L), rng.Derive((byte)9)]);
        DeriveKey[] longPath = [.. Enumerable.Range(0, 40).Select(i => i % 3 == 0 ? (DeriveKey)i : new string('é', i))];
        Check.Equal(longPath.Aggregate(rng, (parent, key) => parent.Derive(key)), rng.Derive(longPath));
        Check.True(rng.Derive(1) != rng.Derive("1"), "1 and \"1\" name different children");
        Check.Equal(null, child.Seed);
    }

    public static void GridsAreRowsOfPlaces()
    {
        var rng = new Rng(6);
        double[,] cells = rng.Grid(-2, 10, width: 5, height: 3, z: 4);
        Check.Equal((3, 5), (cells.GetLength(0), cells.GetLength(1)));
        Check.Equal(rng.At(2, 11, 4), cells[1, 4]);
        Check.Equal(rng.At(7, 8, 0), rng.Grid(7, 8, 1, 1)[0, 0]);
        Check.Equal(0, rng.Grid(0, 0, 0, 3).Length);
        Check.Equal(0UL, rng.Position);
    }

    public static void DefaultsAreTheStandardLaws()
    {
        Check.Equal(new Rng(1).Normal(0, 1), new Rng(1).Normal());
        Check.Equal(new Rng(1).Exponential(1), new Rng(1).Exponential());
    }

    public static void StatsGiveKnownValues()
    {
        (double Expected, double Actual)[] cases =
        [
            (0.32805, Stats.BinomialPmf(1, 5, 0.1)),
            (0, Stats.BinomialCdf(-1, 5, 0.1)),
            (1287 / 2598960.0, Stats.HypergeometricPmf(5, 13, 39, 5)),
            (3 * Math.Exp(-2), Stats.PoissonCdf(1, 2)),
            (1 / Math.Sqrt(2 * Math.PI), Stats.NormalPdf(0)),
            (0.5, Stats.TruncatedNormalCdf(3, 3, 1, 2, 4)),
            (5, Stats.Mean([2, 4, 9])),
            (13, Stats.Variance([2, 4, 9])),
        ];
        foreach (var (expected, actual) in cases)
        {
            Check.True(Math.Abs(actual - expected) <= 1e-12 * expected, $"{actual} is close to {expected}");
        }
    }

    public static void EnginesAreDescribed()
    {
        var engines = Rng.Engines();
        Check.Equal((Rng.DefaultEngine, true), (engines[0].Name, engines[0].Recommended));
        EngineInfo minstd = engines.Single(engine => engine.Name == "minstd");
        Check.Equal(("", "minstd", false), (minstd.Parameters, minstd.Example, minstd.Recommended));
        Check.True(engines.All(engine => engine.Range != "" && engine.Period != ""), "each engine has a range and a period");
        var rng = new Rng(1, "minstd");
        Check.Equal((1UL, 2147483646UL), (rng.RawMin, rng.RawMax));
    }

    private static T[] Many<T>(int count, Func<T> draw) => [.. Enumerable.Range(0, count).Select(_ => draw())];
}
