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
            // In variables, the state stays in registers between the two steps.
            var (a, b, c, count) = (rng.state.a, rng.state.b, rng.state.c, rng.state.count);
            ulong high = Step(ref a, ref b, ref c, ref count), low = Step(ref a, ref b, ref c, ref count);
            (rng.state.a, rng.state.b, rng.state.c, rng.state.count) = (a, b, c, count);
            return (high << 32) | low;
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
        private static uint Step(this ref RngValue rng) => Step(ref rng.state.a, ref rng.state.b, ref rng.state.c, ref rng.state.count);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static uint Step(ref uint a, ref uint b, ref uint c, ref ulong count)
        {
            unchecked
            {
                uint oldB = b, oldC = c, word = a + (uint)count + oldB;
                a = oldB ^ (oldB >> 9);
                b = oldC * 9;
                c = ((oldC << 21) | (oldC >> 11)) + word;
                count++;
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
