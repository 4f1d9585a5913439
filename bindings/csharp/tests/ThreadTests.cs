using System;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace SameSeed.Tests;

internal static class ThreadTests
{
    // Sharing is misuse, so values are unspecified and calls may throw. The process must live.
    public static void SharingAGeneratorOrABagNeverCrashes()
    {
        Console.WriteLine("sharing handles between threads: the core may report panics, which it catches");
        var table = new Weighted([1, 2, 3]);
        foreach (EngineInfo engine in Rng.Engines())
        {
            var (rng, bag) = (new Rng(41, engine.Example), new Bag([2, 1, 3]));
            Action[] calls =
            [
                () => _ = (rng.U32(), rng.U64(), rng.F32(), rng.F64(), rng.Raw(), rng.RawFraction()),
                () => _ = (rng.Between(1, 6), rng.Normal(), rng.Poisson(50), rng.Roll("3d6"), table.Sample(rng)),
                () => _ = (rng.Position, rng.Seed, rng.RawMin, rng.RawMax, rng.At(1, 2), rng.Derive(1), rng.PoissonProcess(3, 1)),
                () => _ = (rng.Token(), rng.Fingerprint(), rng.Equals(rng.Clone())),
                () => rng.FillF64(new double[70]),
                () => rng.Shuffle(new string[70]),
                () => rng.Discard(5),
                () => _ = (bag.Deal(rng), bag.Remaining, bag.Equals(bag.Clone())),
            ];
            Together(thread =>
            {
                var script = new Rng(thread);
                for (int i = 0; i < 1500; i++)
                {
                    try
                    {
                        script.Pick(calls)();
                    }
                    catch (InvalidOperationException)
                    {
                        // A torn bag stays torn.
                        bag = new Bag([2, 1, 3]);
                    }
                }
            });
            Check.Equal((41UL, new Rng(41, engine.Example).At(1, 2)), (rng.Seed ?? 0, rng.At(1, 2)));
        }
    }

    public static void ThreadsMayShareAWeightedTable()
    {
        var table = new Weighted([5, 1, 3, 8]);
        int[] Draws(int seed) => Values.Filled<int>(50_000, output => table.Fill(new Rng(seed), output));
        int[][] together = new int[4][];
        Together(thread => together[thread] = Draws(thread));
        Check.Same(Enumerable.Range(0, 4).SelectMany(Draws), together.SelectMany(draws => draws));
    }

    private static void Together(Action<int> work)
    {
        using var start = new Barrier(4);
        Task.WaitAll([.. Enumerable.Range(0, 4).Select(thread => Task.Factory.StartNew(
            () =>
            {
                start.SignalAndWait();
                work(thread);
            },
            TaskCreationOptions.LongRunning))]);
    }
}
