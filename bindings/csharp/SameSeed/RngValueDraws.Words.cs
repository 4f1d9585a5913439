using System;
using System.Runtime.CompilerServices;

namespace SameSeed
{
    // Uniform bits, floats and coins, by a step of sfc32 in place.
    public static unsafe partial class RngValueDraws
    {
        /// <inheritdoc cref="Rng.U32"/>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static uint U32(this ref RngValue rng)
        {
            rng.RequireStarted();
            return rng.Step();
        }

        /// <inheritdoc cref="Rng.U64"/>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static ulong U64(this ref RngValue rng)
        {
            rng.RequireStarted();
            return ((ulong)rng.Step() << 32) | rng.Step();
        }

        /// <inheritdoc cref="Rng.F32"/>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static float F32(this ref RngValue rng) => Unit.F32(rng.U32());

        /// <inheritdoc cref="Rng.F64"/>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double F64(this ref RngValue rng) => Unit.F64(rng.U64());

        /// <inheritdoc cref="Rng.Bernoulli"/>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static bool Bernoulli(this ref RngValue rng, double p) => Unit.IsChance(p) ? rng.F64() < p : RefuseChance(rng, p);

        // Reached only with a bad chance, so that the core says what is wrong.
        [MethodImpl(MethodImplOptions.NoInlining)]
        private static bool RefuseChance(RngValue value, double p)
        {
            byte result;
            Status.Check(Native.sameseed_rng_value_bernoulli((ulong*)&value, p, &result));
            return result != 0;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static uint Step(this ref RngValue rng)
        {
            unchecked
            {
                uint word = rng.NextWord, b = rng.state.b, c = rng.state.c;
                rng.state.a = b ^ (b >> 9);
                rng.state.b = c * 9;
                rng.state.c = ((c << 21) | (c >> 11)) + word;
                rng.state.count++;
                return word;
            }
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static void RequireStarted(this ref RngValue rng)
        {
            if (rng.state.kind == 0)
            {
                RefuseZeros();
            }
        }

        // The core's words, as a literal for Burst. A call that could return would slow the caller's loop.
        private static void RefuseZeros() => throw new ArgumentException("this RngValue is all zeros: make it from a seed or a generator");
    }
}
