using System.Linq;

namespace SameSeed.Tests;

/// <summary>The steps whose shape differs between languages.</summary>
internal static class Idioms
{
    public static object New(Objects _, Fields args) => new Rng(engine: args.Text(), seed: args.Ulong());

    public static object FromText(Objects _, Fields args) => new Rng(engine: args.Text(), seed: args.Text());

    public static object FromBytes(Objects _, Fields args) => new Rng(engine: args.Text(), seed: args.Bytes());

    public static object FromOs(Objects _, Fields args) => Rng.FromOs(args.Text());

    public static object FromWords(Objects _, Fields args) => Rng.FromWords(args.Text(), args.List(args.Ulong));

    public static object Derive(Objects the, Fields args) => the.Current<Rng>().Derive(args.Long());

    public static object DeriveText(Objects the, Fields args) => the.Current<Rng>().Derive(args.Text());

    public static object? Seed(Objects the, Fields _) => the.Current<Rng>().Seed;

    public static object Words(Objects the, Fields _) => the.Current<Rng>().Words();

    public static object Bytes(Objects the, Fields args) => the.Current<Rng>().Bytes(args.Int());

    public static object Pick(Objects the, Fields args) => the.Current<Rng>().Pick(Items(args.Int()));

    public static object Sample(Objects the, Fields args) => the.Current<Rng>().Sample(args.Ulong(), args.Int());

    public static object Shuffle(Objects the, Fields args)
    {
        int[] items = Items(args.Int());
        the.Current<Rng>().Shuffle(items);
        return items;
    }

    public static object SampleWeighted(Objects the, Fields args)
    {
        var (k, weights) = (args.Int(), args.List(args.Double));
        return the.Current<Rng>().Sample(Items(weights.Length), k, weights);
    }

    public static object Checksum(Objects _, Fields args) => SameSeedMath.Checksum(args.Long(), args.Double());

    public static object ChecksumInteger(Objects _, Fields args) => SameSeedMath.Checksum(args.Long(), args.Long());

    public static object ChecksumText(Objects _, Fields args) => SameSeedMath.Checksum(args.Long(), args.Text());

    public static object ChecksumList(Objects _, Fields args) => SameSeedMath.Checksum(args.Long(), args.List(args.Double));

    public static int[] Items(int count) => [.. Enumerable.Range(0, count)];
}
