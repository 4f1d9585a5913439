using System;
using System.Runtime.CompilerServices;
#if NET8_0_OR_GREATER
using System.Runtime.InteropServices;
#endif

namespace SameSeed
{
    // Uniform bits, floats and coins. Ready words are read in place, which costs less than any call, or a turn.
    public sealed unsafe partial class Rng
    {
        // The cursor's index between turns. It is kept apart so that a draw without a turn writes nothing
        // that the core can see. Read it once, so that no thread can move it out of bounds after a check.
        private uint next;

        private ref Native.sameseed_cursor Cursor
        {
            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            get
            {
#if NET8_0_OR_GREATER
                return ref Unsafe.As<ulong, Native.sameseed_cursor>(ref MemoryMarshal.GetArrayDataReference(Memory));
#else
                // The reference is made while the array is pinned, and follows it afterwards.
                fixed (ulong* rng = &Memory[0])
                {
                    return ref *(Native.sameseed_cursor*)rng;
                }
#endif
            }
        }

        /// <summary>32 random bits.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public uint U32()
        {
            uint index = next;
            if (index < Native.SAMESEED_CURSOR_WORDS)
            {
                next = index + 1;
                return Cursor.words[index];
            }
            return FetchU32();
        }

        /// <summary>64 random bits.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public ulong U64()
        {
            uint index = next;
            if (index < Native.SAMESEED_CURSOR_WORDS - 1)
            {
                ulong pair = PairAt(index);
                next = index + 2;
                return pair;
            }
            return FetchU64();
        }

        /// <summary>A 32-bit float that is at least 0 and below 1. It is a multiple of 2^-24.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public float F32() => Unit.F32(U32());

        /// <summary>A 64-bit float that is at least 0 and below 1. It is a multiple of 2^-53.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double F64() => Unit.F64(U64());

        /// <summary>True with chance <paramref name="p"/>, which is from 0 to 1.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool Bernoulli(double p) => Unit.IsChance(p) ? F64() < p : FetchBernoulli(p);

        /// <summary>
        /// <paramref name="n"/> random bytes. They are cut from 32-bit or 64-bit numbers, and any unused bytes of the
        /// last one are dropped.
        /// </summary>
        public byte[] Bytes(int n)
        {
            var bytes = new byte[Argument.Count(n, nameof(n))];
            FillBytes(bytes);
            return bytes;
        }

        /// <summary>
        /// Writes random bytes. They are cut from 32-bit or 64-bit numbers, and any unused bytes of the last one are
        /// dropped.
        /// </summary>
        public void FillBytes(Span<byte> output)
        {
            using var turn = new Turn(this);
            fixed (ulong* rng = turn)
            fixed (byte* values = output)
            {
                Status.Check(Native.sameseed_fill_bytes(rng, values, (nuint)output.Length));
            }
        }

        // A thread that was held up in a draw may have left an index from an earlier block. Going only
        // forwards keeps the core at a true position in its stream.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal void StoreCursor()
        {
            ref Native.sameseed_cursor cursor = ref Cursor;
            cursor.next = Math.Max(cursor.next, next);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal void LoadCursor() => next = Cursor.next;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private ulong PairAt(uint index)
        {
#if NET8_0_OR_GREATER
            ulong pair = Unsafe.ReadUnaligned<ulong>(ref Unsafe.As<uint, byte>(ref Cursor.words[index]));
            return BitConverter.IsLittleEndian ? ulong.RotateLeft(pair, 32) : pair;
#else
            ref Native.sameseed_cursor cursor = ref Cursor;
            return ((ulong)cursor.words[index] << 32) | cursor.words[index + 1];
#endif
        }

        [MethodImpl(MethodImplOptions.NoInlining)]
        private uint FetchU32()
        {
            using var turn = new Turn(this);
            fixed (ulong* rng = turn)
            {
                return Native.sameseed_u32(rng);
            }
        }

        [MethodImpl(MethodImplOptions.NoInlining)]
        private ulong FetchU64()
        {
            using var turn = new Turn(this);
            fixed (ulong* rng = turn)
            {
                return Native.sameseed_u64(rng);
            }
        }

        // Reached only with a bad chance, so that the core says what is wrong.
        [MethodImpl(MethodImplOptions.NoInlining)]
        private bool FetchBernoulli(double p)
        {
            byte result;
            using var turn = new Turn(this);
            fixed (ulong* rng = turn)
            {
                Status.Check(Native.sameseed_bernoulli(rng, p, &result));
            }
            return result != 0;
        }
    }
}
