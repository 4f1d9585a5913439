using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace SameSeed
{
    // Picking and sampling. Results depend on the length of a collection, never on its type.
    public sealed unsafe partial class Rng
    {
        /// <summary>One of the items: the one at <c>Below(items.Count)</c>.</summary>
        public T Pick<T>(IReadOnlyList<T> items) => items[PickIndex(Argument.NotNull(items, nameof(items)).Count)];

        /// <inheritdoc cref="Pick{T}(IReadOnlyList{T})"/>
        public T Pick<T>(ReadOnlySpan<T> items) => items[PickIndex(items.Length)];

        /// <summary><paramref name="k"/> different items: the first <paramref name="k"/> of a shuffle.</summary>
        public T[] Sample<T>(IReadOnlyList<T> items, int k) =>
            Choose<T>((ulong)Argument.NotNull(items, nameof(items)).Count, k).From(items);

        /// <inheritdoc cref="Sample{T}(IReadOnlyList{T}, int)"/>
        public T[] Sample<T>(ReadOnlySpan<T> items, int k) => Choose<T>((ulong)items.Length, k).From(items);

        /// <summary><paramref name="k"/> different items, each picked by weight from those still left.</summary>
        public T[] Sample<T>(IReadOnlyList<T> items, int k, ReadOnlySpan<double> weights) =>
            Choose<T>(Argument.NotNull(items, nameof(items)).Count, k, weights).From(items);

        /// <inheritdoc cref="Sample{T}(IReadOnlyList{T}, int, ReadOnlySpan{double})"/>
        public T[] Sample<T>(ReadOnlySpan<T> items, int k, ReadOnlySpan<double> weights) =>
            Choose<T>(items.Length, k, weights).From(items);

        /// <inheritdoc cref="Sample{T}(IReadOnlyList{T}, int, ReadOnlySpan{double})"/>
        public T[] Sample<T>(IReadOnlyList<T> items, int k, Weights weights) => Sample(items, k, weights.Span);

        /// <inheritdoc cref="Sample{T}(IReadOnlyList{T}, int, ReadOnlySpan{double})"/>
        public T[] Sample<T>(ReadOnlySpan<T> items, int k, Weights weights) => Sample(items, k, weights.Span);

        /// <summary><paramref name="k"/> different numbers below <paramref name="n"/>. Time and memory depend on <paramref name="k"/> alone.</summary>
        public ulong[] Sample(ulong n, int k)
        {
            var numbers = new ulong[SampleLength(n, k, weights: n)];
            FillSample(n, numbers);
            return numbers;
        }

        /// <inheritdoc cref="Sample(ulong, int)"/>
        public long[] Sample(long n, int k)
        {
            var numbers = new long[SampleLength(Argument.Count(n, nameof(n)), k, weights: (ulong)n)];
            FillSample((ulong)n, MemoryMarshal.Cast<long, ulong>(numbers.AsSpan()));
            return numbers;
        }

        /// <inheritdoc cref="Sample(ulong, int)"/>
        public int[] Sample(int n, int k) => Narrowed(Choose<int>(Argument.Count(n, nameof(n)), k));

        /// <summary><paramref name="k"/> different indices below <paramref name="n"/>, each picked by weight from those still left.</summary>
        public int[] Sample(int n, int k, ReadOnlySpan<double> weights) => Narrowed(Choose<int>((int)Argument.Count(n, nameof(n)), k, weights));

        /// <inheritdoc cref="Sample(int, int, ReadOnlySpan{double})"/>
        public int[] Sample(int n, int k, Weights weights) => Sample(n, k, weights.Span);

        internal int PickIndex(int count) => count > 0 ? Below(count) : FetchPick(count);

        internal Chosen<T> Choose<T>(ulong n, int k)
        {
            var chosen = new Chosen<T>(SampleLength(n, k, weights: n));
            FillSample(n, chosen.Indices);
            return chosen;
        }

        internal Chosen<T> Choose<T>(int count, int k, ReadOnlySpan<double> weights)
        {
            var chosen = new Chosen<T>(SampleLength((ulong)count, k, (ulong)weights.Length));
            using var turn = new Turn(this);
            fixed (ulong* rng = turn, values = chosen.Indices)
            fixed (double* odds = weights)
            {
                Status.Check(Native.sameseed_sample_weighted(rng, odds, (nuint)weights.Length, values, (nuint)k));
            }
            return chosen;
        }

        private void FillSample(ulong n, Span<ulong> output)
        {
            using var turn = new Turn(this);
            fixed (ulong* rng = turn, values = output)
            {
                Status.Check(Native.sameseed_sample(rng, n, values, (nuint)output.Length));
            }
        }

        [MethodImpl(MethodImplOptions.NoInlining)]
        private int FetchPick(int count)
        {
            ulong index;
            using var turn = new Turn(this);
            fixed (ulong* rng = turn)
            {
                Status.Check(Native.sameseed_pick(rng, (ulong)count, &index));
            }
            return (int)index;
        }

        private static int SampleLength(ulong n, int k, ulong weights)
        {
            Status.Check(Native.sameseed_check_sample(n, Argument.Count(k, nameof(k)), weights));
            return k;
        }

        private static int[] Narrowed(Chosen<int> chosen)
        {
            Indices.Narrow(chosen.Indices, chosen.Results);
            return chosen.Results;
        }
    }
}
