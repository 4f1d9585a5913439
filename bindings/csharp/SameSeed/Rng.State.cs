using System;

namespace SameSeed
{
    // Reading and moving the state.
    public sealed unsafe partial class Rng
    {
        /// <summary>The 64-bit seed that repeats this run. A generator from <c>Derive</c> or <c>FromWords</c> has none.</summary>
        public ulong? Seed
        {
            get
            {
                ulong seed;
                using var turn = new ReadingTurn(this);
                fixed (ulong* rng = turn)
                {
                    return Native.sameseed_seed(rng, &seed) != 0 ? seed : null;
                }
            }
        }

        /// <summary>The numbers of the engine's current state, in the form that <see cref="FromWords"/> takes.</summary>
        public ulong[] Words()
        {
            using var turn = new ReadingTurn(this);
            fixed (ulong* rng = turn)
            {
                return Handle.Read<ulong>(rng, Native.sameseed_words);
            }
        }

        /// <inheritdoc cref="Discard(ulong)"/>
        public void Discard(long n) => Discard(Argument.Count(n, nameof(n)));

        /// <summary>A hash that draws do not change, so a generator in use is still found in a dictionary. Jumps and <see cref="CopyFrom"/> can change it.</summary>
        public override int GetHashCode() => At(0, 0).GetHashCode();

        /// <summary>The engine and the position. To save the state, use <see cref="Token"/>.</summary>
        public override string ToString() => $"{Engine} at position {Position}";
    }
}
