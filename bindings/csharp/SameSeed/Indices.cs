using System;

namespace SameSeed
{
    /// <summary>The core gives 64-bit indices, and .NET's collections take 32-bit ones.</summary>
    internal static class Indices
    {
        /// <summary>How many are fetched at a time. They stay in the first-level cache.</summary>
        public const int Piece = 1024;

        /// <summary>Copies indices to the start of the output, and returns the rest of it.</summary>
        public static Span<int> Narrow(ReadOnlySpan<ulong> indices, Span<int> output)
        {
            for (int i = 0; i < indices.Length; i++)
            {
                output[i] = (int)indices[i];
            }
            return output[indices.Length..];
        }
    }
}
