using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace SameSeed
{
    // Unbiased integers. The type of the arguments never changes the stream.
    public sealed unsafe partial class Rng
    {
        /// <summary>An integer from 0 to <paramref name="n"/> - 1, each as likely as the next.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public ulong Below(ulong n)
        {
            ulong value;
            fixed (ulong* rng = &Memory[0])
            {
                Status.Check(Native.sameseed_below(rng, n, &value));
            }
            return value;
        }

        /// <inheritdoc cref="Below(ulong)"/>
        public long Below(long n) => (long)Below(Argument.Count(n, nameof(n)));

        /// <inheritdoc cref="Below(ulong)"/>
        public int Below(int n) => (int)Below(Argument.Count(n, nameof(n)));

        /// <summary>An integer from <paramref name="lo"/> to <paramref name="hi"/>, both included, each as likely as the next.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public long Between(long lo, long hi)
        {
            long value;
            fixed (ulong* rng = &Memory[0])
            {
                Status.Check(Native.sameseed_between(rng, lo, hi, &value));
            }
            return value;
        }

        /// <inheritdoc cref="Between(long, long)"/>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public ulong Between(ulong lo, ulong hi)
        {
            ulong value;
            fixed (ulong* rng = &Memory[0])
            {
                Status.Check(Native.sameseed_between_u64(rng, lo, hi, &value));
            }
            return value;
        }

        /// <inheritdoc cref="Between(long, long)"/>
        public int Between(int lo, int hi) => (int)Between((long)lo, hi);

        /// <summary><see cref="Below(ulong)"/> in bulk.</summary>
        public void FillBelow(ulong n, Span<ulong> output)
        {
            fixed (ulong* rng = Memory)
            fixed (ulong* values = output)
            {
                Status.Check(Native.sameseed_fill_below(rng, n, values, (nuint)output.Length));
            }
        }

        /// <summary><see cref="Below(long)"/> in bulk.</summary>
        public void FillBelow(long n, Span<long> output) => FillBelow(Argument.Count(n, nameof(n)), MemoryMarshal.Cast<long, ulong>(output));

        /// <summary><see cref="Below(int)"/> in bulk.</summary>
        public void FillBelow(int n, Span<int> output)
        {
            fixed (ulong* rng = Memory)
            fixed (int* values = output)
            {
                Status.Check(Native.sameseed_fill_below_i32(rng, n, values, (nuint)output.Length));
            }
        }

        /// <summary><see cref="Between(long, long)"/> in bulk.</summary>
        public void FillBetween(long lo, long hi, Span<long> output)
        {
            fixed (ulong* rng = Memory)
            fixed (long* values = output)
            {
                Status.Check(Native.sameseed_fill_between(rng, lo, hi, values, (nuint)output.Length));
            }
        }

        /// <summary><see cref="Between(ulong, ulong)"/> in bulk.</summary>
        public void FillBetween(ulong lo, ulong hi, Span<ulong> output)
        {
            fixed (ulong* rng = Memory)
            fixed (ulong* values = output)
            {
                Status.Check(Native.sameseed_fill_between_u64(rng, lo, hi, values, (nuint)output.Length));
            }
        }

        /// <summary><see cref="Between(int, int)"/> in bulk.</summary>
        public void FillBetween(int lo, int hi, Span<int> output)
        {
            fixed (ulong* rng = Memory)
            fixed (int* values = output)
            {
                Status.Check(Native.sameseed_fill_between_i32(rng, lo, hi, values, (nuint)output.Length));
            }
        }
    }
}
