using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using UnityEngine;

namespace SameSeed
{
    /// <remarks>
    /// A copy repeats the draws of its original, so keep it in a field and pass it by <c>ref</c>. Its draws are in
    /// <see cref="RngValueDraws"/>. Equal values have equal bytes. Using <c>default</c> is an error.
    /// </remarks>
#if UNITY_5_3_OR_NEWER
    [Serializable]
#endif
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct RngValue : IEquatable<RngValue>
    {
        [SerializeField] internal Native.sameseed_rng_value state;

        /// <summary>Starts from an integer. A negative one counts as its two's complement.</summary>
        public RngValue(long seed) : this(unchecked((ulong)seed))
        {
        }

        /// <summary>Starts from an integer.</summary>
        public RngValue(ulong seed)
        {
            Platform.Require();
            // Burst has no strings, so the engine's name is spelled out.
            ulong room = 0;
            byte* name = (byte*)&room;
            (name[0], name[1], name[2], name[3], name[4]) = ((byte)'s', (byte)'f', (byte)'c', (byte)'3', (byte)'2');
            ulong* rng;
            Status.Check(Native.sameseed_new(name, seed, &rng));
            try
            {
                this = Of(rng);
            }
            finally
            {
                Native.sameseed_free(rng);
            }
        }

        /// <summary>
        /// Starts from text as a player types it. White space at its ends is ignored. Text such as "42" gives the same
        /// seed as that integer.
        /// </summary>
        public RngValue(string seed) : this(new Rng(seed))
        {
        }

        /// <summary>Starts from a hash of bytes.</summary>
        public RngValue(ReadOnlySpan<byte> seed) : this(new Rng(seed))
        {
        }

        /// <summary>The value that equals a generator, whose engine must be sfc32. The two are then independent.</summary>
        public RngValue(Rng rng)
        {
            using var turn = new ReadingTurn(Argument.NotNull(rng, nameof(rng)));
            fixed (ulong* source = turn)
            {
                this = Of(source);
            }
        }

        /// <summary>A char is an error, because C# would read it as an integer and other languages as text.</summary>
        [Obsolete("A char could be text or an integer: pass a string or an int.", error: true)]
        public RngValue(char seed) => throw new NotSupportedException();

        /// <inheritdoc cref="Rng.Seed"/>
        public readonly ulong? Seed => new Rng(this).Seed;

        internal readonly uint NextWord
        {
            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            get => unchecked(state.a + (uint)state.count + state.b);
        }

        /// <summary>Whether the two hold the same state.</summary>
        public static bool operator ==(in RngValue a, in RngValue b) => a.Equals(b);

        /// <summary>Whether the two differ in state.</summary>
        public static bool operator !=(in RngValue a, in RngValue b) => !a.Equals(b);

        /// <summary>Continues from the saved bytes, or the token, of an sfc32 generator of either type.</summary>
        public static RngValue Restore(ReadOnlySpan<byte> saved) => new(Rng.Restore(saved));

        /// <summary>Whether the two hold the same state.</summary>
        public readonly bool Equals(RngValue other)
        {
            RngValue value = this;
            ulong difference = 0;
            for (int i = 0; i < sizeof(RngValue) / sizeof(ulong); i++)
            {
                difference |= ((ulong*)&value)[i] ^ ((ulong*)&other)[i];
            }
            return difference == 0;
        }

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is RngValue other && Equals(other);

        /// <inheritdoc/>
        public override readonly int GetHashCode() => unchecked((int)NextWord);

        /// <summary>The engine and the position. To save the state, use <see cref="Token"/>.</summary>
        public override readonly string ToString() => this == default ? "all zeros" : new Rng(this).ToString();

        // The core needs a value aligned, which one in a packed struct is not. These two go field by field, since
        // .NET 8 copies the whole with AVX, after which some CPUs take 100 ns longer over the core's SSE code.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal readonly void CopyTo(out RngValue copy)
        {
            (copy.state.a, copy.state.b, copy.state.c, copy.state.kind) = (state.a, state.b, state.c, state.kind);
            (copy.state.count, copy.state.origin, copy.state.seed) = (state.count, state.origin, state.seed);
            (copy.state.key0, copy.state.key1) = (state.key0, state.key1);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal void CatchUpWith(in RngValue copy) =>
            (state.a, state.b, state.c, state.count) = (copy.state.a, copy.state.b, copy.state.c, copy.state.count);

        private static RngValue Of(ulong* rng)
        {
            RngValue value;
            Status.Check(Native.sameseed_rng_value_from_rng(rng, (ulong*)&value));
            return value;
        }
    }
}
