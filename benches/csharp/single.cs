// One value per call, beside a seeded System.Random. Prints a line for each row:
// work, our nanoseconds, the peer, its nanoseconds, and the target ratio.

using System;
using System.Diagnostics;
using SameSeed;

// Values go to an array. A running sum would time its own chain of additions, which .NET keeps in
// memory in any loop that has a call in it.
const int Draws = 4000;

var (rng, random) = (new Rng(1), new Random(1));
var (doubles, ints) = (new double[Draws], new int[Draws]);

Compare("C# F64", () => F64(rng, doubles), "Random.NextDouble", () => NextDouble(random, doubles), target: 1);
Compare("C# Between", () => Between(rng, ints), "Random.Next(1, 7)", () => Next(random, ints), target: 0.7);

// The best round of each counts. Two seconds give the runtime time to compile both at its top tier.
static void Compare(string work, Action ours, string peerName, Action peer, double target)
{
    var (ourBest, peerBest) = (double.MaxValue, double.MaxValue);
    for (var clock = Stopwatch.StartNew(); clock.Elapsed.TotalSeconds < 2;)
    {
        ourBest = Math.Min(ourBest, Nanoseconds(ours));
        peerBest = Math.Min(peerBest, Nanoseconds(peer));
    }
    Console.WriteLine(FormattableString.Invariant($"{work}\t{ourBest:F2}\t{peerName}\t{peerBest:F2}\t{target}"));
}

static double Nanoseconds(Action round)
{
    long start = Stopwatch.GetTimestamp();
    round();
    return 1e9 * (Stopwatch.GetTimestamp() - start) / Stopwatch.Frequency / Draws;
}

static void F64(Rng rng, double[] output)
{
    for (int i = 0; i < output.Length; i++)
    {
        output[i] = rng.F64();
    }
}

static void NextDouble(Random random, double[] output)
{
    for (int i = 0; i < output.Length; i++)
    {
        output[i] = random.NextDouble();
    }
}

static void Between(Rng rng, int[] output)
{
    for (int i = 0; i < output.Length; i++)
    {
        output[i] = rng.Between(1, 6);
    }
}

static void Next(Random random, int[] output)
{
    for (int i = 0; i < output.Length; i++)
    {
        output[i] = random.Next(1, 7);
    }
}
