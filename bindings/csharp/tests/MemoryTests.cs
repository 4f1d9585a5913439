using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Runtime.InteropServices;

namespace SameSeed.Tests;

internal static class MemoryTests
{
    public static void DrawsAllocateNothing()
    {
        var (rng, table, bag) = (new Rng(51), new Weighted([1, 2]), new Bag([1, 2]));
        Random random = rng.AsRandom();
        double[] doubles = [1, 2, 3, 4];
        int[] ints = [1, 2, 3];
        List<string> names = ["a", "b", "c"];
        void DrawAll()
        {
            _ = (rng.Raw(), rng.U32(), rng.U64(), rng.F32(), rng.F64(), rng.Below(6), rng.Between(1, 6));
            _ = (rng.Bernoulli(0.5), rng.Normal(), rng.Binomial(5, 0.3), rng.OnSphere(), rng.At(1, 2), rng.Roll("4d6kh3+2"));
            _ = (rng.Weighted(doubles), table.Sample(rng), bag.Deal(rng), rng.Pick(ints), rng.Pick(names), random.Next(1, 7));
            rng.FillUniform(1, 2, doubles);
            table.Fill(rng, ints);
            rng.Shuffle(ints);
            rng.Shuffle(names);
        }

        Check.True(Allocated(() => rng.Clone()) > 0, "this runtime counts allocations");
        Check.Equal(0, Allocated(DrawAll));
    }

    public static void APathMakesOneGenerator()
    {
        var rng = new Rng(52);
        DeriveKey[] path = ["chunk", 3, -4];
        Check.Equal(Allocated(() => rng.Clone()), Allocated(() => rng.Derive(path)));
    }

    public static void ValuesAllocateNothing()
    {
        var (bag, names) = (new Bag([1, 2]), new[] { "a", "b", "c" });
        Check.Equal(0, Allocated(() =>
        {
            RngValue value = new RngValue(54).Derive(1).Derive("a");
            _ = (value.F64(), value.Between(1, 6), value.OnSphere(), value.At(1, 2), value.Roll("2d6"), value.Fingerprint());
            _ = (bag.Deal(ref value), value.Pick(names), value == default);
            value.Shuffle(names);
        }));
    }

    public static void MathAndChecksumsAllocateNothing()
    {
        var (values, text) = (new double[] { 1, 2 }, new string('é', 1000));
        Check.Equal(0, Allocated(() =>
        {
            SameSeedMath.FillAtan2(values, values, values);
            long running = SameSeedMath.Checksum(0, SameSeedMath.Pow(SameSeedMath.Sin(1), 3));
            _ = (SameSeedMath.Checksum(running, 7), SameSeedMath.Checksum(running, values), SameSeedMath.Checksum(running, text));
        }));
    }

    public static void ARecipesChunksAllocateNothing()
    {
        var recipe = new Recipe(new Rng(55), "a = noise('a', x, y, z, size=9)\nb = 9 * a");
        var (doubles, floats, bytes, names) = (new double[4], new float[4], new byte[4], recipe.Names);
        Check.Equal(0, Allocated(() =>
        {
            _ = (recipe.At("a", 1, 2), recipe.Fingerprint());
            recipe.FillPoints("a", doubles, doubles, floats);
            recipe.FillGrid(names, 0, 0, 2, 1, 1, floats);
            recipe.FillVolume("b", 0, 0, 0, 2, 1, 2, 1, floats);
            recipe.FillVolumeBytes("b", 0, 0, 0, 2, 1, 2, 1, bytes);
        }));
    }

    public static void ChunksAllocateNothing()
    {
        var rng = new Rng(53, "mt19937");
        var (noise, cells) = (new Noise(rng, 9), new Cells(rng, 9));
        var (doubles, floats, samples) = (new double[4], new float[4], new CellSample[4]);
        Check.Equal(0, Allocated(() =>
        {
            _ = (noise.At(1, 2), cells.At(1, 2, 3), cells.Site(1, 2));
            rng.FillGrid(0, 0, 2, 2, 0, doubles);
            noise.FillGrid(0, 0, 2, 2, 1, floats);
            noise.FillPoints(doubles, doubles, floats);
            cells.FillVolume(0, 0, 0, 2, 1, 2, 1, samples);
        }));
    }

    // Leaked, these would hold 400 MB of generators, 300 MB each of tables and bags, and 200 MB of lists.
    public static void WhatIsDroppedLeaksNothing()
    {
        var rng = new Rng(52);
        double[] weights = [.. Enumerable.Repeat(1.0, 2000)];
        long[] counts = [.. Enumerable.Repeat(1L, 1300)];
        long AfterRounds(int rounds)
        {
            for (int round = 0; round < rounds; round++)
            {
                for (int i = 0; i < 20_000; i++)
                {
                    rng.Derive(i).U32();
                }
                for (int i = 0; i < 200; i++)
                {
                    _ = (new Weighted(weights), new Bag(counts));
                }
                rng.PoissonProcess(500_000, 1);
                GC.Collect();
            }
            using var process = Process.GetCurrentProcess();
            return process.WorkingSet64;
        }

        long before = AfterRounds(2), growth = AfterRounds(50) - before;
        Check.True(before > 0 && growth < 100_000_000, $"{before} bytes grew by under 100 MB, not by {growth}");
    }

    public static void AGeneratorSurvivesBeingMoved()
    {
        Rng[] rngs = [.. Enumerable.Range(0, 100).Select(seed => new Rng(seed))];
        Array.ForEach(rngs, rng => rng.U32());
        GC.Collect(GC.MaxGeneration, GCCollectionMode.Forced, blocking: true, compacting: true);
        Check.Same(
            Enumerable.Range(0, 100).Select(seed => Values.Filled<uint>(2, output => new Rng(seed).FillU32(output))[1]),
            rngs.Select(rng => rng.U32()));
    }

    public static void RunningOutInTheCoreIsAnOutOfMemoryException()
    {
        const int AddressSpace = 9;
        if (!RuntimeInformation.IsOSPlatform(OSPlatform.Linux))
        {
            Console.WriteLine("skipped running out of memory: only Linux can limit the address space");
            return;
        }
        double[] weights = new double[20_000_000];
        weights[0] = 1;
        using var process = Process.GetCurrentProcess();
        var limits = new nuint[2];
        Check.Equal(0, GetLimits(AddressSpace, limits));
        Check.Equal(0, SetLimits(AddressSpace, [(nuint)(process.VirtualMemorySize64 + 100_000_000), limits[1]]));
        try
        {
            Check.Throws<OutOfMemoryException>("weights", () => _ = new Weighted(weights));
        }
        finally
        {
            Check.Equal(0, SetLimits(AddressSpace, limits));
        }
    }

#if NET8_0_OR_GREATER
    public static void RunningOutOfRoomForResultsChangesNothing()
    {
        var (rng, wide) = (new Rng(55), new (decimal, decimal, decimal, decimal)[1_500_000]);
        rng.U32();
        Rng before = rng.Clone();
        // In each, what the core needs fits, and the array of results does not.
        Action[] calls = [() => rng.PoissonProcess(1e7, 1), () => rng.Sample(wide, wide.Length), () => rng.Sample(4_500_000, 4_500_000)];
        foreach (Action call in calls)
        {
            GC.Collect(GC.MaxGeneration, GCCollectionMode.Aggressive, blocking: true, compacting: true);
            LimitHeap((ulong)GC.GetGCMemoryInfo().TotalCommittedBytes + 45_000_000);
            try
            {
                Check.Throws<OutOfMemoryException>("", call);
            }
            finally
            {
                LimitHeap(0);
            }
            Check.Equal(before, rng);
        }
    }

    private static void LimitHeap(ulong bytes)
    {
        AppContext.SetData("GCHeapHardLimit", bytes);
#pragma warning disable CA2252 // It is a preview in .NET 8, and the only way to lower the limit as the tests run.
        GC.RefreshMemoryLimit();
#pragma warning restore CA2252
    }

    // A refusal allocates its message, and an allocator may wait for a lock.
    public static void NoCallThatCanRefuseSkipsTheCollectorsTransition()
    {
        var skipping = typeof(Rng).Assembly.GetType("SameSeed.Native")!.GetMethods()
            .Where(import => import.IsDefined(typeof(SuppressGCTransitionAttribute), inherit: false));
        // These have a status, but are given nothing to refuse.
        Check.Same(["BetweenOrdered", "sameseed_weighted_table_sample"], skipping.Where(import => import.ReturnType == typeof(int)).Select(import => import.Name));
    }
#endif

    [DllImport("libc", EntryPoint = "getrlimit")]
    private static extern int GetLimits(int resource, [Out] nuint[] softAndHard);

    [DllImport("libc", EntryPoint = "setrlimit")]
    private static extern int SetLimits(int resource, nuint[] softAndHard);

    // The first run fills the pools and compiles the code.
    internal static long Allocated(Action work, int times = 1000)
    {
        work();
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int i = 0; i < times; i++)
        {
            work();
        }
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }
}
