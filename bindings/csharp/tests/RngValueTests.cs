using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;

namespace SameSeed.Tests;

internal static class RngValueTests
{
    public static void EqualValuesHaveEqualBytes()
    {
        var (value, rng) = (new RngValue(-61), new Rng(-61));
        _ = (value.U64(), value.Between(1, 6), value.Normal());
        _ = (rng.U64(), rng.Between(1, 6), rng.Normal());
        RngValue[] others = [new(rng), RngValue.Restore(rng.Token()), RngValue.Restore(value.Serialize())];
        Check.Equal(56, Bytes(value).Length);
        foreach (RngValue other in others)
        {
            Check.Same(Bytes(value), Bytes(other));
            Check.True(other == value && other.GetHashCode() == value.GetHashCode(), "they are equal");
        }
        Check.Equal((rng, rng.Token(), rng.Seed, rng.ToString()), (new Rng(value), value.Token(), value.Seed, value.ToString()));
    }

    public static void EveryByteCountsInEquality()
    {
        var value = new RngValue(62);
        for (int i = 0; i < 56; i++)
        {
            byte[] bytes = Bytes(value);
            bytes[i] ^= 1;
            Check.True(MemoryMarshal.Read<RngValue>(bytes) != value, $"byte {i} counts");
        }
    }

    public static void ItsCounterWrapsAsTheEnginesDoes()
    {
        var rng = Rng.FromWords("sfc32", [1, 2, 3, uint.MaxValue - 2]);
        var value = new RngValue(rng);
        for (int i = 0; i < 4; i++)
        {
            Check.Equal(rng.U64(), value.U64());
            Check.Equal(new RngValue(rng), value);
        }
    }

    // Just over 2^31, half of all words are rejected, and the core takes over.
    public static void IntegersOfEveryTypeAreTheGenerators()
    {
        var (value, rng) = (new RngValue(63), new Rng(63));
        foreach (long n in new[] { 1, 6, (1L << 31) + 1, uint.MaxValue, 1L << 32, (1L << 32) + 1, long.MaxValue })
        {
            for (int i = 0; i < 50; i++)
            {
                Check.Equal((rng.Below(n), rng.Below((ulong)n)), (value.Below(n), value.Below((ulong)n)));
                Check.Equal((rng.Between(-1, n - 2), rng.Between(1, (ulong)n)), (value.Between(-1, n - 2), value.Between(1, (ulong)n)));
            }
        }
        Check.Equal(rng.Between(int.MinValue, int.MaxValue), value.Between(int.MinValue, int.MaxValue));
    }

    public static void CollectionsAndPathsAreTheGenerators()
    {
        var (value, rng) = (new RngValue("64"), new Rng("64"));
        string[] expected = ["a", "b", "c", "d", "e", "f", "g"], array = [.. expected], span = [.. expected];
        List<string> list = [.. expected];
        RngValue forArray = value, forList = value;
        rng.Shuffle(expected);
        value.Shuffle(span.AsSpan());
        forArray.Shuffle((object[])array);
        forList.Shuffle(list);
        Check.Same([.. expected, .. expected, .. expected], [.. span, .. array, .. list]);
        Check.Same(
            Enumerable.Range(0, 4).Select(_ => rng.Pick(expected)),
            [value.Pick(array), value.Pick((IList<string>)list), value.Pick(span.AsSpan()), value.Pick((ReadOnlySpan<string>)span)]);
        Check.Same(
            Enumerable.Range(0, 3).Select(_ => rng.Pick(expected)),
            [value.Pick(list), value.Pick(list.AsReadOnly()), value.Pick(new ArraySegment<string>(array))]);

        RngValue[] children = [value.Derive("a", -2, 3u), value.Derive(["a", -2, 3]), value.Derive("a").Derive(-2).Derive(3u)];
        Check.True(children.All(child => new Rng(child) == rng.Derive("a", -2, 3)), "each way gives the generator's child");
    }

    public static void AllZerosIsAnErrorToUse()
    {
        var (table, bag) = (new Weighted([1, 2]), new Bag([1, 2]));
        string inTheCoresWords = "";
        try
        {
            RngValue zeros = default;
            zeros.Normal();
        }
        catch (ArgumentException refusal)
        {
            inTheCoresWords = refusal.Message;
        }
        Check.True(inTheCoresWords.Contains("all zeros"), "the core refuses it");
        Action<RngValue>[] uses =
        [
            it => it.U32(),
            it => it.U64(),
            it => it.F32(),
            it => it.F64(),
            it => it.Raw(),
            it => it.Below(6),
            it => it.Between(1, 6),
            it => it.Between(1, 0),
            it => it.Pick([1]),
            it => it.Shuffle(Array.Empty<int>()),
            it => it.Shuffle(Span<int>.Empty),
            it => it.Derive(1),
            it => it.Derive("a"),
            it => it.At(1, 2),
            it => it.Token(),
            it => it.Fingerprint(),
            it => _ = it.Position,
            it => _ = new Rng(it),
            it => _ = new Noise(it, 1),
            it => table.Sample(ref it),
            it => bag.Deal(ref it),
        ];
        Array.ForEach(uses, use => Check.Throws<ArgumentException>(inTheCoresWords, () => use(default)));
        Check.Equal((3L, "all zeros"), (bag.Remaining, default(RngValue).ToString()));
    }

    public static void ABadArgumentIsNamedAndChangesNothing()
    {
        var value = new RngValue(65);
        (string Mention, Action Call)[] cases =
        [
            ("n must be at least 1, not -3", () => value.Below(-3)),
            ("n must not be negative", () => value.Binomial(-1, 0.5)),
            ("hi must", () => value.Between(ulong.MaxValue, 0)),
            ("items is empty", () => value.Pick(Array.Empty<int>())),
            ("items is read-only", () => value.Shuffle(Array.AsReadOnly([1, 2]))),
            ("items", () => value.Shuffle((int[])null!)),
            ("keys must", () => value.Derive(Array.Empty<DeriveKey>())),
            ("key", () => value.Derive((string)null!)),
            ("rng", () => value = new RngValue((Rng)null!)),
            ("only the engine sfc32, not minstd", () => value = new RngValue(new Rng(1, "minstd"))),
            ("only the engine sfc32, not minstd", () => value = RngValue.Restore(new Rng(1, "minstd").Token())),
        ];
        foreach (var (mention, call) in cases)
        {
            Check.Throws<ArgumentException>(mention, call);
            Check.Equal(new RngValue(65), value);
        }
    }

    public static void ItWorksInAPackedStruct()
    {
        var (packed, rng, table) = (new Packed[2], new Rng(66), new Weighted([1, 2, 3]));
        packed[1] = new Packed { Flag = 1, Rng = new RngValue(66) };
        Check.Equal((rng.Normal(), rng.U32(), table.Sample(rng)), (packed[1].Rng.Normal(), packed[1].Rng.U32(), table.Sample(ref packed[1].Rng)));
        Check.Equal((57, rng.Token()), (Bytes(packed[1]).Length, packed[1].Rng.Token()));
    }

    private static byte[] Bytes<T>(T value) where T : unmanaged => MemoryMarshal.AsBytes<T>(new[] { value }).ToArray();

    [StructLayout(LayoutKind.Sequential, Pack = 1)]
    private struct Packed
    {
        public byte Flag;
        public RngValue Rng;
    }
}
