using System.Runtime.CompilerServices;

namespace SameSeed
{
    // Unbiased integers. The type of the arguments never changes the stream.
    public static unsafe partial class RngValueDraws
    {
        /// <inheritdoc cref="Rng.Below(ulong)"/>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static ulong Below(this ref RngValue rng, ulong n) => rng.TryUpTo(unchecked(n - 1), out uint value) ? value : rng.FetchBelow(n);

        /// <inheritdoc cref="Rng.Below(ulong)"/>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static long Below(this ref RngValue rng, long n) => rng.TryUpTo(unchecked((ulong)(n - 1)), out uint value) ? value : rng.FetchBelow(n);

        /// <inheritdoc cref="Rng.Below(ulong)"/>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static int Below(this ref RngValue rng, int n) => (int)rng.Below((long)n);

        /// <inheritdoc cref="Rng.Between(long, long)"/>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static long Between(this ref RngValue rng, long lo, long hi) =>
            lo <= hi && rng.TryUpTo(unchecked((ulong)(hi - lo)), out uint offset) ? lo + offset : rng.FetchBetween(lo, hi);

        /// <inheritdoc cref="Rng.Between(long, long)"/>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static ulong Between(this ref RngValue rng, ulong lo, ulong hi) =>
            lo <= hi && rng.TryUpTo(hi - lo, out uint offset) ? lo + offset : rng.FetchBetween(lo, hi);

        /// <inheritdoc cref="Rng.Between(long, long)"/>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static int Between(this ref RngValue rng, int lo, int hi) => (int)rng.Between((long)lo, hi);

        // It draws nothing unless it succeeds.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static bool TryUpTo(this ref RngValue rng, ulong top, out uint value)
        {
            rng.RequireStarted();
            if (Lemire.TryScale(rng.NextWord, top, out value))
            {
                rng.Step();
                return true;
            }
            return false;
        }

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static ulong FetchBelow(this ref RngValue rng, ulong n)
        {
            ulong result;
            rng.CopyTo(out RngValue value);
            Status.Check(Native.sameseed_rng_value_below((ulong*)&value, n, &result));
            rng.CatchUpWith(value);
            return result;
        }

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static long FetchBelow(this ref RngValue rng, long n)
        {
            long result;
            rng.CopyTo(out RngValue value);
            Status.Check(Native.sameseed_rng_value_below_i64((ulong*)&value, n, &result));
            rng.CatchUpWith(value);
            return result;
        }

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static long FetchBetween(this ref RngValue rng, long lo, long hi)
        {
            long result;
            rng.CopyTo(out RngValue value);
            Status.Check(Native.sameseed_rng_value_between((ulong*)&value, lo, hi, &result));
            rng.CatchUpWith(value);
            return result;
        }

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static ulong FetchBetween(this ref RngValue rng, ulong lo, ulong hi)
        {
            ulong result;
            rng.CopyTo(out RngValue value);
            Status.Check(Native.sameseed_rng_value_between_u64((ulong*)&value, lo, hi, &result));
            rng.CatchUpWith(value);
            return result;
        }
    }
}
