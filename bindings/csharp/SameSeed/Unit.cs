using System.Runtime.CompilerServices;

namespace SameSeed
{
    /// <summary>The top bits of a word as a float in [0, 1). Nothing here rounds.</summary>
    internal static class Unit
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static float F32(uint word) => (int)(word >> 8) * (1f / (1 << 24));

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double F64(ulong word) => (long)(word >> 11) * (1.0 / (1L << 53));

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static bool IsChance(double p) => p is >= 0 and <= 1;
    }
}
