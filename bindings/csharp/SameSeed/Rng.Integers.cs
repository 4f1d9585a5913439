using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace SameSeed
{
    // Unbiased integers. The type of the arguments never changes the stream.
    public sealed unsafe partial class Rng
    {
        /// <summary>An integer from 0 to <paramref name="n"/> - 1. All are equally likely.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public ulong Below(ulong n) => n > 0 ? UpTo(n - 1) : FetchBelow(n);

        /// <inheritdoc cref="Below(ulong)"/>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public long Below(long n) => n > 0 ? (long)UpTo((ulong)(n - 1)) : FetchBelow(n);

        /// <inheritdoc cref="Below(ulong)"/>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public int Below(int n) => (int)Below((long)n);

        /// <summary>An integer from <paramref name="lo"/> to <paramref name="hi"/>, both included. All are equally likely.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public long Between(long lo, long hi) => lo <= hi ? unchecked(lo + (long)UpTo((ulong)(hi - lo))) : FetchBetween(lo, hi);

        /// <inheritdoc cref="Between(long, long)"/>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public ulong Between(ulong lo, ulong hi) => lo <= hi ? lo + UpTo(hi - lo) : FetchBetween(lo, hi);

        /// <inheritdoc cref="Between(long, long)"/>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public int Between(int lo, int hi) => (int)Between((long)lo, hi);

        /// <summary><see cref="Below(long)"/> in bulk.</summary>
        public void FillBelow(long n, Span<long> output) => FillBelow(Argument.Count(n, nameof(n)), MemoryMarshal.Cast<long, ulong>(output));

        /// <summary><see cref="Below(int)"/> in bulk.</summary>
        public void FillBelow(int n, Span<int> output)
        {
            using var turn = new Turn(this);
            fixed (ulong* rng = turn)
            fixed (int* values = output)
            {
                Status.Check(Native.sameseed_fill_below_i32(rng, n, values, (nuint)output.Length));
            }
        }

        /// <summary><see cref="Between(ulong, ulong)"/> in bulk.</summary>
        public void FillBetween(ulong lo, ulong hi, Span<ulong> output)
        {
            using var turn = new Turn(this);
            fixed (ulong* rng = turn)
            fixed (ulong* values = output)
            {
                Status.Check(Native.sameseed_fill_between_u64(rng, lo, hi, values, (nuint)output.Length));
            }
        }

        /// <summary><see cref="Between(int, int)"/> in bulk.</summary>
        public void FillBetween(int lo, int hi, Span<int> output)
        {
            using var turn = new Turn(this);
            fixed (ulong* rng = turn)
            fixed (int* values = output)
            {
                Status.Check(Native.sameseed_fill_between_i32(rng, lo, hi, values, (nuint)output.Length));
            }
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private ulong UpTo(ulong top)
        {
            uint index = next;
            if (index < Native.SAMESEED_CURSOR_WORDS && Lemire.TryScale(Cursor.words[index], top, out uint value))
            {
                next = index + 1;
                return value;
            }
            return FetchUpTo(top);
        }

        [MethodImpl(MethodImplOptions.NoInlining)]
        private ulong FetchUpTo(ulong top)
        {
            ulong value;
            using var turn = new Turn(this);
            fixed (ulong* rng = turn)
            {
                Status.Check(Native.BetweenOrdered(rng, 0, top, &value));
            }
            return value;
        }

        // The rest are reached only with bad bounds, so that the core says what is wrong.
        [MethodImpl(MethodImplOptions.NoInlining)]
        private ulong FetchBelow(ulong n)
        {
            ulong value;
            using var turn = new Turn(this);
            fixed (ulong* rng = turn)
            {
                Status.Check(Native.sameseed_below(rng, n, &value));
            }
            return value;
        }

        [MethodImpl(MethodImplOptions.NoInlining)]
        private long FetchBelow(long n)
        {
            long value;
            using var turn = new Turn(this);
            fixed (ulong* rng = turn)
            {
                Status.Check(Native.sameseed_below_i64(rng, n, &value));
            }
            return value;
        }

        [MethodImpl(MethodImplOptions.NoInlining)]
        private long FetchBetween(long lo, long hi)
        {
            long value;
            using var turn = new Turn(this);
            fixed (ulong* rng = turn)
            {
                Status.Check(Native.sameseed_between(rng, lo, hi, &value));
            }
            return value;
        }

        [MethodImpl(MethodImplOptions.NoInlining)]
        private ulong FetchBetween(ulong lo, ulong hi)
        {
            ulong value;
            using var turn = new Turn(this);
            fixed (ulong* rng = turn)
            {
                Status.Check(Native.sameseed_between_u64(rng, lo, hi, &value));
            }
            return value;
        }
    }
}
