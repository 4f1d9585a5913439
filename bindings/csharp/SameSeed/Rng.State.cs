using System;

namespace SameSeed
{
    // Reading, moving, saving and comparing the state.
    public sealed unsafe partial class Rng : IEquatable<Rng>
    {
        /// <summary>The 64-bit seed that repeats this run. Raw and derived state has none.</summary>
        public ulong? Seed
        {
            get
            {
                ulong seed;
                fixed (ulong* rng = Memory)
                {
                    return Native.sameseed_seed(rng, &seed) != 0 ? seed : null;
                }
            }
        }

        /// <summary>The engine's full name, parameters included.</summary>
        public string Engine => Handle.ReadText(Memory, Native.sameseed_engine);

        /// <summary>How many native outputs have been used. It wraps at 2^64, and jumps leave it unchanged.</summary>
        public ulong Position
        {
            get
            {
                fixed (ulong* rng = Memory)
                {
                    return Native.sameseed_position(rng);
                }
            }
        }

        /// <summary>The smallest value of <see cref="Raw"/>.</summary>
        public ulong RawMin
        {
            get
            {
                fixed (ulong* rng = Memory)
                {
                    return Native.sameseed_raw_min(rng);
                }
            }
        }

        /// <summary>The largest value of <see cref="Raw"/>.</summary>
        public ulong RawMax
        {
            get
            {
                fixed (ulong* rng = Memory)
                {
                    return Native.sameseed_raw_max(rng);
                }
            }
        }

        /// <summary>Whether the two would save the same bytes.</summary>
        public static bool operator ==(Rng? a, Rng? b) => Equals(a, b);

        /// <summary>Whether the two would save different bytes.</summary>
        public static bool operator !=(Rng? a, Rng? b) => !Equals(a, b);

        /// <summary>Continues from what <see cref="Serialize"/> gave.</summary>
        public static Rng Restore(ReadOnlySpan<byte> saved)
        {
            ulong* made;
            fixed (byte* data = saved)
            {
                Status.Check(Native.sameseed_restore(data, (nuint)saved.Length, &made));
            }
            return new Rng(made);
        }

        /// <summary>Continues from what <see cref="Token"/> gave. White space in it is ignored.</summary>
        public static Rng Restore(string token) => Restore(Argument.Utf8(token, nameof(token), stackalloc byte[Argument.ShortText]));

        /// <summary>The whole state as bytes that every language and every later release can restore.</summary>
        public byte[] Serialize() => Handle.Read<byte>(Memory, Native.sameseed_serialize);

        /// <summary>The whole state as one line of text that is safe in URLs and JSON.</summary>
        public string Token() => Handle.ReadText(Memory, Native.sameseed_token);

        /// <summary>The engine's raw state at this position, as <see cref="FromWords"/> takes it.</summary>
        public ulong[] Words() => Handle.Read<ulong>(Memory, Native.sameseed_words);

        /// <summary>A short hash of the state, for peers to compare. It draws nothing.</summary>
        public uint Fingerprint()
        {
            uint fingerprint;
            fixed (ulong* rng = Memory)
            {
                Status.Check(Native.sameseed_fingerprint(rng, &fingerprint));
            }
            return fingerprint;
        }

        /// <summary>Skips native outputs: in logarithmic time where the engine allows, and otherwise by stepping, up to 2^32.</summary>
        public void Discard(ulong n)
        {
            fixed (ulong* rng = Memory)
            {
                Status.Check(Native.sameseed_discard(rng, n));
            }
        }

        /// <inheritdoc cref="Discard(ulong)"/>
        public void Discard(long n) => Discard(Argument.Count(n, nameof(n)));

        /// <summary>The jump that the engine's author published. Only the xoshiro engines have one.</summary>
        public void Jump()
        {
            fixed (ulong* rng = Memory)
            {
                Status.Check(Native.sameseed_jump(rng));
            }
        }

        /// <summary>The long jump that the engine's author published. Only the xoshiro engines have one.</summary>
        public void LongJump()
        {
            fixed (ulong* rng = Memory)
            {
                Status.Check(Native.sameseed_long_jump(rng));
            }
        }

        /// <summary>Whether the two would save the same bytes.</summary>
        // Not sameseed_equal: having no status, it would abort on state that two threads have torn.
        public bool Equals(Rng? other) => other is not null && Serialize().AsSpan().SequenceEqual(other.Serialize());

        /// <inheritdoc/>
        public override bool Equals(object? obj) => Equals(obj as Rng);

        /// <summary>A hash that draws do not change, so a generator in use is still found in a dictionary. Jumps do change it.</summary>
        public override int GetHashCode() => At(0, 0).GetHashCode();

        /// <summary>The engine and the position. To save the state, use <see cref="Token"/>.</summary>
        public override string ToString() => $"{Engine} at position {Position}";
    }
}
