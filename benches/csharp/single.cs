// One value per call, beside a seeded System.Random. Prints a line for each row:
// work, our nanoseconds, the peer, its nanoseconds, and the target ratio.

using System;
using System.Diagnostics;
using SameSeed;

const int Draws = 50_000;

var rng = new Rng(1);
var random = new Random(1);

Compare("C# F64", () => SumF64(rng), "Random.NextDouble", () => SumNextDouble(random), target: 1);
Compare("C# Between", () => SumBetween(rng), "Random.Next(1, 7)", () => SumNext(random), target: 0.7);

// The best round of each counts. Two seconds give the runtime time to compile both at its top tier.
static void Compare(string work, Func<double> ours, string peerName, Func<double> peer, double target)
{
    var (ourBest, peerBest) = (double.MaxValue, double.MaxValue);
    for (var clock = Stopwatch.StartNew(); clock.Elapsed.TotalSeconds < 2;)
    {
        ourBest = Math.Min(ourBest, Nanoseconds(ours));
        peerBest = Math.Min(peerBest, Nanoseconds(peer));
    }
    Console.WriteLine(FormattableString.Invariant($"{work}\t{ourBest:F2}\t{peerName}\t{peerBest:F2}\t{target}"));
}

static double Nanoseconds(Func<double> round)
{
    long start = Stopwatch.GetTimestamp();
    double sum = round();
    long ticks = Stopwatch.GetTimestamp() - start;
    // Using the sum keeps the draws from being optimised away.
    return sum > 0 ? 1e9 * ticks / Stopwatch.Frequency / Draws : throw new InvalidOperationException("the draws add up to nothing");
}

static double SumF64(Rng rng)
{
    double sum = 0;
    for (int i = 0; i < Draws; i++)
    {
        sum += rng.F64();
    }
    return sum;
}

static double SumNextDouble(Random random)
{
    double sum = 0;
    for (int i = 0; i < Draws; i++)
    {
        sum += random.NextDouble();
    }
    return sum;
}

static double SumBetween(Rng rng)
{
    int sum = 0;
    for (int i = 0; i < Draws; i++)
    {
        sum += rng.Between(1, 6);
    }
    return sum;
}

static double SumNext(Random random)
{
    int sum = 0;
    for (int i = 0; i < Draws; i++)
    {
        sum += random.Next(1, 7);
    }
    return sum;
}
