using System;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Linq;

namespace SameSeed.Tests;

internal static class CollectionTests
{
    public static void AShuffleDependsOnTheLengthAlone()
    {
        foreach (int length in new[] { 0, 1, 2, 17, 1500 })
        {
            var expected = new Rng(21);
            int[] order = expected.Sample(length, length);
            void Compare<T>(Func<int, T> item, Func<T[], IList<T>> collect)
            {
                T[] before = [.. Enumerable.Range(0, length).Select(item)];
                IList<T> items = collect([.. before]);
                var rng = new Rng(21);
                rng.Shuffle(items);
                Check.Same(order.Select(index => before[index]), items);
                Check.Equal(expected, rng);
            }
            Compare(i => (byte)i, items => items);
            Compare(i => (double)i, items => items);
            Compare(i => (i, (short)i, 1.0 * i), items => items);
            Compare(i => (int?)i, items => items);
            Compare(i => $"{i}", items => items);
            Compare(i => (i, $"{i}"), items => items);
            Compare(i => i, items => new List<int>(items));
            Compare(i => $"{i}", items => new Collection<string>([.. items]));
            Compare(i => i, items => new ArraySegment<int>([-1, .. items, -1], 1, length));
            Compare<object>(i => $"{i}", items => items.Cast<string>().ToArray());
        }
    }

    public static void AShuffleStaysInsideItsSpan()
    {
        int[] items = [.. Enumerable.Range(0, 20)];
        new Rng(22).Shuffle(items.AsSpan(5, 10));
        Check.Same([0, 1, 2, 3, 4, .. new Rng(22).Sample(10, 10).Select(index => index + 5), 15, 16, 17, 18, 19], items);
    }

    public static void EveryKindOfCollectionGivesTheSameChoices()
    {
        string[] array = ["a", "b", "c", "d", "e", "f", "g"];
        double[] weights = [1, 2, 3, 0, 5, 6, 7];
        List<string> list = [.. array];
        IList<string> writable = new Collection<string>(list);
        ReadOnlyCollection<string> view = list.AsReadOnly();
        static Rng Fresh() => new(23);

        string[] picks = [Fresh().Pick(array), Fresh().Pick(list), Fresh().Pick(writable), Fresh().Pick(view), Fresh().Pick(array.AsSpan())];
        Check.Same([array[Fresh().Below(7)]], picks.Distinct());

        string[][] samples = [Fresh().Sample(array, 3), Fresh().Sample(list, 3), Fresh().Sample(writable, 3), Fresh().Sample(array.AsSpan(), 3)];
        Array.ForEach(samples, sample => Check.Same(Fresh().Sample(7, 3).Select(index => array[index]), sample));

        samples = [Fresh().Sample(list, 6, weights), Fresh().Sample(writable, 6, weights), Fresh().Sample(array.AsSpan(), 6, weights)];
        Array.ForEach(samples, sample => Check.Same(Fresh().Sample(array, 6, weights), sample));
        Check.Same(["a", "b", "c", "e", "f", "g"], samples[0].OrderBy(item => item[0]));
    }

    public static void EveryKindOfCountsGivesTheSameBag()
    {
        int[] ints = [1, 1, 2];
        long[] longs = [1, 1, 2];
        Bag[] bags = [new(ints), new(ints.AsSpan()), new(ints.ToList()), new(Array.AsReadOnly(ints)), new(longs), new(longs.ToList())];
        Array.ForEach(bags, bag => Check.Equal(new Bag([1, 1, 2]), bag));
        Check.Equal((1L << 40) + 2, new Bag([1L << 40, 2]).Remaining);
    }

    public static void EveryKindOfWeightsGivesTheSameChoices()
    {
        double[] exact = [3, 0, 5, 4];
        int[] ints = [3, 0, 5, 4], items = [0, 1, 2, 3];
        float[] floats = [3, 0, 5, 4];
        Weights[] kinds = [ints, floats, ints.ToList(), floats.ToList(), exact.ToList()];
        foreach (Weights weights in kinds)
        {
            Rng rng = new(25), twin = new(25);
            Check.Equal(twin.Weighted(exact), rng.Weighted(weights));
            Check.Same(Values.Filled<int>(50, output => twin.FillWeighted(exact, output)), Values.Filled<int>(50, output => rng.FillWeighted(weights, output)));
            Check.Same(Values.Filled<int>(50, output => new Weighted(exact).Fill(twin, output)), Values.Filled<int>(50, output => new Weighted(weights).Fill(rng, output)));
            int[][] samples =
            [
                rng.Sample(4, 3, exact),
                rng.Sample(4, 3, weights),
                rng.Sample(items, 3, weights),
                rng.Sample((IList<int>)items, 3, weights),
                rng.Sample(items.AsSpan(), 3, weights),
                rng.Sample((ReadOnlySpan<int>)items, 3, weights),
            ];
            Array.ForEach(samples, sample => Check.Same(twin.Sample(items, 3, exact), sample));
        }
        Check.Equal(new Weighted(exact).Sample(new Rng(26)), new Weighted(ints).Sample(new Rng(26)));
    }

    public static void AHugeRangeCanBeSampled()
    {
        long[] numbers = new Rng(24).Sample(1_000_000_000_000, 5);
        Check.Equal(5, numbers.Distinct().Count(number => number is > int.MaxValue and < 1_000_000_000_000));
    }

    public static void FillsOfIndicesEqualSingleDraws()
    {
        double[] weights = [1, 0, 2.5, 4];
        var table = new Weighted(weights);
        Bag dealt = new([5, 1, 7]), filled = dealt.Clone();
        foreach (int length in new[] { 0, 1, 1023, 1024, 1025, 2049 })
        {
            Rng singles = new(length), fills = new(length);
            void Compare(Func<int> draw, Action<int[]> fill) =>
                Check.Same(Enumerable.Range(0, length).Select(_ => draw()), Values.Filled(length, fill));
            Compare(() => singles.Weighted(weights), output => fills.FillWeighted(weights, output));
            Compare(() => table.Sample(singles), output => table.Fill(fills, output));
            Compare(() => dealt.Deal(singles), output => filled.Fill(fills, output));
            Check.Equal((singles, dealt), (fills, filled));
        }
    }
}
