using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Threading.Tasks;

namespace SameSeed.Tests;

internal static class ErrorTests
{
    public static void ABadArgumentIsNamedAndChangesNothing()
    {
        double[] doubles = [1, 2, 3];
        int[] ints = [1, 2, 3];
        bool[] bools = [true, true];
        (string Mention, Action<Rng> Call)[] cases =
        [
            ("hi must", rng => rng.Between(6, 1)),
            ("hi must", rng => rng.Between(long.MaxValue, long.MinValue)),
            ("hi must", rng => rng.Between(ulong.MaxValue, 0)),
            ("hi must", rng => rng.FillBetween(6, 1, ints)),
            ("n must", rng => rng.Below(0)),
            ("n must", rng => rng.Below(-3)),
            ("n must", rng => rng.Below(long.MinValue)),
            ("n must", rng => rng.FillBelow(-3, ints)),
            ("n must", rng => rng.FillBelow(-3, new long[1])),
            ("n must", rng => rng.Bytes(-1)),
            ("n must", rng => rng.Discard(-1)),
            ("n must", rng => rng.Binomial(-1, 0.5)),
            ("draws must", rng => rng.Hypergeometric(3, 3, -1)),
            ("sd must", rng => rng.Normal(0, -1)),
            ("sd must", rng => rng.FillNormal(0, double.NaN, doubles)),
            ("p must", rng => rng.Bernoulli(1.5)),
            ("p must", rng => rng.Bernoulli(double.NaN)),
            ("p must", rng => rng.FillBernoulli(2, bools)),
            ("output must", rng => rng.FillInDisc(doubles)),
            ("rate must", rng => rng.PoissonProcess(-1, 1)),
            ("keys must have at least one", rng => rng.Derive(Array.Empty<DeriveKey>())),
            ("each of the 3 items, not 2", rng => rng.Sample(3, 1, [1, 2])),
            ("weights", rng => rng.Weighted([0, 0])),
            ("weights", rng => rng.FillWeighted([1, -1], ints)),
            ("weights", rng => rng.FillWeighted([], [])),
            ("weights", rng => rng.Sample(ints, 1, [1, 2])),
            ("weights", rng => rng.Sample(ints, 1, [])),
            ("k must", rng => rng.Sample(ints, 3, [1, 0, 1])),
            ("k must", rng => rng.Sample(ints, -1)),
            ("k must", rng => rng.Sample(5, int.MaxValue)),
            ("n must", rng => rng.Sample(-5, 1)),
            ("items is empty", rng => rng.Pick(new List<int>())),
            ("items is read-only", rng => rng.Shuffle(Array.AsReadOnly(ints))),
            ("width must", rng => rng.Grid(0, 0, -1, 1)),
            ("too many cells", rng => rng.Grid(0, 0, int.MaxValue, int.MaxValue)),
            ("cells", rng => rng.FillGrid(0, 0, 2, 2, 0, doubles)),
            ("dice", rng => rng.Roll("2d6+x")),
            ("dice is not valid Unicode: it has a lone surrogate", rng => rng.Roll("d6\uD800")),
            ("key is not valid Unicode: it has a lone surrogate", rng => rng.Derive("\uDC00")),
            ("key is not valid Unicode: it has a lone surrogate", rng => rng.Derive(1, "a\uDC00")),
            ("no jump", rng => rng.Jump()),
            ("no jump", rng => rng.LongJump()),
        ];
        foreach (var (mention, call) in cases)
        {
            // After a draw, words are ready to be read without the core.
            var rng = new Rng(31);
            rng.U32();
            Rng before = rng.Clone();
            Check.Throws<ArgumentException>(mention, () => call(rng));
            Check.Equal(before, rng);
        }
        Check.Same([1, 2, 3], doubles);
        Check.Same([1, 2, 3], ints);
        Check.Same([true, true], bools);
    }

    public static void BadBeginningsAreRefused()
    {
        (string Mention, Func<object> Make)[] cases =
        [
            ("minstd0", () => new Rng(1, "no such engine")),
            ("\u00E9", () => new Rng(1, "\u00E9")),
            ("engine has a NUL", () => new Rng(1, "sfc32\0junk")),
            ("seed is empty", () => new Rng(" ")),
            ("seed is empty", () => new Rng(Array.Empty<byte>())),
            ("seed is not valid Unicode: it has a lone surrogate at index 1", () => new Rng("a\uD83C")),
            ("restore", () => new Rng(new Rng(1).Token())),
            ("words", () => Rng.FromWords("sfc32", [1])),
            ("weights", () => new Weighted([])),
            ("counts", () => new Bag([0, 0])),
            ("counts[1] must not be negative", () => new Bag([2, -1])),
            ("xs", () => Stats.Variance([1])),
            ("n must", () => Stats.BinomialPmf(0, -1, 0.5)),
        ];
        foreach (var (mention, make) in cases)
        {
            Check.Throws<ArgumentException>(mention, () => make());
        }
    }

    public static void NullIsRefusedByName()
    {
        var rng = new Rng(32);
        (string Name, Action Call)[] cases =
        [
            ("seed", () => _ = new Rng((string)null!)),
            ("engine", () => _ = new Rng(1, null!)),
            ("token", () => Rng.Restore((string)null!)),
            ("token", () => Bag.Restore((string)null!)),
            ("key", () => rng.Derive((string)null!)),
            ("key", () => rng.Derive(default(DeriveKey))),
            ("dice", () => rng.Roll(null!)),
            ("items", () => rng.Pick((int[])null!)),
            ("items", () => rng.Pick((IList<int>)null!)),
            ("items", () => rng.Shuffle((int[])null!)),
            ("items", () => rng.Sample((List<int>)null!, 0)),
            ("counts", () => _ = new Bag((long[])null!)),
            ("counts", () => _ = new Bag((int[])null!)),
            ("weights", () => rng.Weighted((int[])null!)),
            ("rng", () => new Bag([1]).Deal(null!)),
            ("rng", () => new Weighted([1]).Sample(null!)),
            ("rng", () => _ = new SameSeedRandom(null!)),
            ("buffer", () => rng.AsRandom().NextBytes((byte[])null!)),
        ];
        foreach (var (name, call) in cases)
        {
            Check.Throws<ArgumentNullException>(name, call);
        }
    }

    public static void ACharIsNeitherASeedNorAKey()
    {
        MethodBase[] takers =
        [
            typeof(Rng).GetConstructor([typeof(char), typeof(string)])!,
            typeof(DeriveKey).GetMethod("op_Implicit", [typeof(char)])!,
            typeof(RngValue).GetConstructor([typeof(char)])!,
            typeof(RngValue).GetMethod("Derive", [typeof(char)])!,
            typeof(Compat.Python).GetConstructor([typeof(char)])!,
        ];
        Check.True(takers.All(taker => taker.GetCustomAttribute<ObsoleteAttribute>() is { IsError: true }), "a char is a compile error");
    }

    public static void NoBagIsMadeFromASet()
    {
        Type[] taken = [.. typeof(Bag).GetConstructors().Select(constructor => constructor.GetParameters()[0].ParameterType)];
        bool Takes<T>() => taken.Any(type => type.IsAssignableFrom(typeof(T)));
        Check.Equal((true, false, false, false), (Takes<List<long>>(), Takes<HashSet<long>>(), Takes<HashSet<int>>(), Takes<IEnumerable<long>>()));
    }

    public static void EachThreadGetsItsOwnMessage() => Task.WaitAll([.. Enumerable.Range(1, 4).Select(thread => Task.Run(() =>
    {
        var rng = new Rng(thread);
        for (int i = 0; i < 500; i++)
        {
            Check.Throws<ArgumentException>($"{thread} to 0", () => rng.Between(thread, 0));
        }
    }))]);
}
