using System;
using System.Runtime.CompilerServices;
#if NET8_0_OR_GREATER
using System.Runtime.InteropServices;
#endif

namespace SameSeed
{
    // Uniform bits and floats. Ready words are read in place, which costs less than any call. The index
    // is read once, so that another thread cannot move it out of bounds after the check.
    public sealed unsafe partial class Rng
    {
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

        /// <summary>32 uniform bits.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public uint U32()
        {
            ref Native.sameseed_cursor cursor = ref Cursor;
            uint next = cursor.next;
            if (next < Native.SAMESEED_CURSOR_WORDS)
            {
                cursor.next = next + 1;
                return cursor.words[next];
            }
            return FetchU32();
        }

        /// <summary>64 uniform bits.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public ulong U64()
        {
            ref Native.sameseed_cursor cursor = ref Cursor;
            uint next = cursor.next;
            if (next < Native.SAMESEED_CURSOR_WORDS - 1)
            {
                cursor.next = next + 2;
                return ((ulong)cursor.words[next] << 32) | cursor.words[next + 1];
            }
            return FetchU64();
        }

        /// <summary>A multiple of 2^-24 in [0, 1).</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public float F32() => (int)(U32() >> 8) * (1f / (1 << 24));

        /// <summary>A multiple of 2^-53 in [0, 1).</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double F64() => (long)(U64() >> 11) * (1.0 / (1L << 53));

        /// <summary><paramref name="n"/> uniform bytes. What is left of the last word is dropped.</summary>
        public byte[] Bytes(int n)
        {
            var bytes = new byte[Argument.Count(n, nameof(n))];
            FillBytes(bytes);
            return bytes;
        }

        /// <summary>Uniform bytes. What is left of the last word is dropped.</summary>
        public void FillBytes(Span<byte> output)
        {
            fixed (ulong* rng = Memory)
            fixed (byte* values = output)
            {
                Status.Check(Native.sameseed_fill_bytes(rng, values, (nuint)output.Length));
            }
        }

        // An integer over a word's whole range is that word. These calls refill the cursor as
        // sameseed_u32 does, but have a status, so state that two threads have torn cannot abort.
        [MethodImpl(MethodImplOptions.NoInlining)]
        private uint FetchU32() => (uint)Between(0UL, uint.MaxValue);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private ulong FetchU64() => Between(0UL, ulong.MaxValue);
    }
}
