// One value per call, and rollback. Prints a line for each row:
// work, our nanoseconds, the peer, its nanoseconds, and the target ratio.

using System;
using System.Diagnostics;
using System.Linq;
using System.Runtime.CompilerServices;
using SameSeed;

// Values go to an array. A running sum would time its own chain of additions, which .NET keeps in
// memory in any loop that has a call in it.
const int Draws = 4000, Entities = 1000;

var (rng, value, byHand) = (new Rng(1), new RngValue(1), new Sfc32 { A = 1, B = 2, C = 3 });
var (doubles, ints, words, coins) = (new double[Draws], new int[Draws], new uint[Draws], new bool[Draws]);

// A seeded Random is .NET's old algorithm, and an unseeded one is its fastest. Each has a process
// of its own, since the runtime tunes Random to the kind that it sees first, and slows the other.
bool isSeeded = args is ["seeded"];
var (random, kind) = isSeeded ? (new Random(1), "seeded") : (new Random(), "unseeded");
Compare("C# F64", () => F64(rng, doubles), $"{kind} Random.NextDouble", () => NextDouble(random, doubles), target: isSeeded ? 1 : 0.9);
Compare("C# Between", () => Between(rng, ints), $"{kind} Random.Next(1, 7)", () => Next(random, ints), target: isSeeded ? 0.7 : 0.9);
if (isSeeded)
{
    return;
}

Compare("C# RngValue.U32", () => ValueU32(ref value, words), "sfc32 by hand", () => ByHandU32(ref byHand, words), target: 0.9);
Compare("C# RngValue.F64", () => ValueF64(ref value, doubles), "unseeded Random.NextDouble", () => NextDouble(random, doubles), target: 1);
Compare("C# RngValue.Between", () => ValueBetween(ref value, ints), "unseeded Random.Next(1, 7)", () => Next(random, ints), target: 1);
Compare("C# Bernoulli", () => Bernoulli(rng, coins), "our F64", () => F64(rng, doubles), target: 0.8);

Action atOnce = () => DeriveAtOnce(rng, words), inTurn = () => DeriveInTurn(rng, words);
Compare($"C# Derive with three keys and a draw, {Garbage(atOnce) / Draws} B of garbage", atOnce, $"a key at a time, {Garbage(inTurn) / Draws} B", inTurn, target: 1.5);

double[] weights = [.. Enumerable.Range(1, 50).Select(rank => 100.0 / rank)];
var loot = new Loot(weights.Select((weight, index) => ($"item {index}", weight)));
Compare("C# Loot.Pick of 50", () => Pick(loot, rng, ints), "our Weighted", () => Weighted(rng, weights, ints), target: 1);

Rng[] live = [.. Enumerable.Range(0, Entities).Select(i => rng.Derive(i))], saved = [.. live.Select(it => it.Clone())];
RngValue[] liveValues = [.. live.Select(it => new RngValue(it))], savedValues = new RngValue[Entities];
var (clones, savedClones) = (live.ToArray(), new Rng[Entities]);

Rewind("RngValue", () => { liveValues.CopyTo(savedValues, 0); savedValues.CopyTo(liveValues, 0); }, target: 20);
Rewind("CopyFrom", () => { CopyFrom(live, saved); CopyFrom(saved, live); }, target: null);

void Rewind(string way, Action ours, double? target)
{
    Action peer = () => { Clone(clones, savedClones); Clone(savedClones, clones); };
    Compare($"C# save and restore 1,000 by {way}, {Garbage(ours)} B of garbage", ours, $"Clone, {Garbage(peer)} B", peer, target, each: 1);
}

// The best round of each counts. Two seconds give the runtime time to compile both at its top tier.
static void Compare(string work, Action ours, string peerName, Action peer, double? target, int each = Draws)
{
    var (ourBest, peerBest) = (double.MaxValue, double.MaxValue);
    for (var clock = Stopwatch.StartNew(); clock.Elapsed.TotalSeconds < 2;)
    {
        ourBest = Math.Min(ourBest, Nanoseconds(ours) / each);
        peerBest = Math.Min(peerBest, Nanoseconds(peer) / each);
    }
    Console.WriteLine(FormattableString.Invariant($"{work}\t{ourBest:F2}\t{peerName}\t{peerBest:F2}\t{target}"));
}

static double Nanoseconds(Action round)
{
    long start = Stopwatch.GetTimestamp();
    round();
    return 1e9 * (Stopwatch.GetTimestamp() - start) / Stopwatch.Frequency;
}

static long Garbage(Action round)
{
    round();
    long before = GC.GetAllocatedBytesForCurrentThread();
    round();
    return GC.GetAllocatedBytesForCurrentThread() - before;
}

static void Pick(Loot loot, Rng rng, int[] output)
{
    for (int i = 0; i < output.Length; i++)
    {
        output[i] = loot.Pick(rng).Length;
    }
}

static void Weighted(Rng rng, double[] weights, int[] output)
{
    for (int i = 0; i < output.Length; i++)
    {
        output[i] = rng.Weighted(weights);
    }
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

static void ValueU32(ref RngValue rng, uint[] output)
{
    for (int i = 0; i < output.Length; i++)
    {
        output[i] = rng.U32();
    }
}

static void ValueF64(ref RngValue rng, double[] output)
{
    for (int i = 0; i < output.Length; i++)
    {
        output[i] = rng.F64();
    }
}

static void ValueBetween(ref RngValue rng, int[] output)
{
    for (int i = 0; i < output.Length; i++)
    {
        output[i] = rng.Between(1, 6);
    }
}

static void Bernoulli(Rng rng, bool[] output)
{
    for (int i = 0; i < output.Length; i++)
    {
        output[i] = rng.Bernoulli(0.25);
    }
}

static void DeriveAtOnce(Rng rng, uint[] output)
{
    for (int i = 0; i < output.Length; i++)
    {
        output[i] = rng.Derive("chunk", i, 7).U32();
    }
}

static void DeriveInTurn(Rng rng, uint[] output)
{
    for (int i = 0; i < output.Length; i++)
    {
        output[i] = rng.Derive("chunk").Derive(i).Derive(7).U32();
    }
}

static void ByHandU32(ref Sfc32 rng, uint[] output)
{
    for (int i = 0; i < output.Length; i++)
    {
        output[i] = rng.U32();
    }
}

static void CopyFrom(Rng[] from, Rng[] to)
{
    for (int i = 0; i < to.Length; i++)
    {
        to[i].CopyFrom(from[i]);
    }
}

static void Clone(Rng[] from, Rng[] to)
{
    for (int i = 0; i < to.Length; i++)
    {
        to[i] = from[i].Clone();
    }
}

struct Sfc32
{
    public uint A, B, C, Counter;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public uint U32()
    {
        uint word = A + B + Counter++;
        (A, B, C) = (B ^ (B >> 9), C * 9, uint.RotateLeft(C, 21) + word);
        return word;
    }
}
