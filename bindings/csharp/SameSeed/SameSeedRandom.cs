using System;
using System.ComponentModel;

namespace SameSeed
{
    /// <summary>A <see cref="Random"/> whose every draw comes from an <see cref="SameSeed.Rng"/>, for code that takes one.</summary>
    /// <remarks>
    /// As in <see cref="Random"/>, upper bounds are excluded, and an empty range gives its lower bound.
    /// What .NET or another library builds on these draws may change with its version.
    /// </remarks>
    [TypeConverter(typeof(TokenTypeConverter))]
    public sealed partial class SameSeedRandom : Random
    {
        /// <summary>Draws from <paramref name="rng"/> itself, not from a copy.</summary>
        // The base's own generator is never used. A fixed seed saves it from looking for one.
        public SameSeedRandom(Rng rng) : base(0) => Rng = Argument.NotNull(rng, nameof(rng));

        /// <summary>The generator behind the draws.</summary>
        public Rng Rng { get; }

        /// <summary>Only for Json.NET, which hides the reason for a bad token unless a cast throws it.</summary>
        [Obsolete("Call Rng.Restore, and then AsRandom.", error: true)]
        public static explicit operator SameSeedRandom(string token) => Rng.Restore(token).AsRandom();

        /// <inheritdoc/>
        public override int Next() => Rng.Below(int.MaxValue);

        /// <inheritdoc/>
        public override int Next(int maxValue) => (int)Under(maxValue);

        /// <inheritdoc/>
        public override int Next(int minValue, int maxValue) => (int)Within(minValue, maxValue);

        /// <inheritdoc/>
        public override double NextDouble() => Rng.F64();

        /// <inheritdoc/>
        public override void NextBytes(byte[] buffer) => Rng.FillBytes(Argument.NotNull(buffer, nameof(buffer)));

        /// <inheritdoc/>
        public override void NextBytes(Span<byte> buffer) => Rng.FillBytes(buffer);

#if NET8_0_OR_GREATER
        /// <inheritdoc/>
        public override long NextInt64() => Rng.Below(long.MaxValue);

        /// <inheritdoc/>
        public override long NextInt64(long maxValue) => Under(maxValue);

        /// <inheritdoc/>
        public override long NextInt64(long minValue, long maxValue) => Within(minValue, maxValue);

        /// <inheritdoc/>
        public override float NextSingle() => Rng.F32();
#endif

        /// <summary>Whether the two draw from equal generators.</summary>
        public override bool Equals(object? obj) => obj is SameSeedRandom other && Rng == other.Rng;

        /// <inheritdoc/>
        public override int GetHashCode() => Rng.GetHashCode();

        /// <inheritdoc/>
        protected override double Sample() => Rng.F64();

        private long Under(long maxValue) => Within(0, (long)Argument.Count(maxValue, nameof(maxValue)));

        private long Within(long minValue, long maxValue)
        {
            if (minValue > maxValue)
            {
                throw new ArgumentOutOfRangeException(nameof(minValue), "minValue must be at most maxValue");
            }
            return minValue == maxValue ? minValue : Rng.Between(minValue, maxValue - 1);
        }
    }
}
