using System;
using System.ComponentModel;

namespace SameSeed
{
    /// <summary>An object of the native library. It is plain data in a managed array, so there is nothing to dispose of.</summary>
    /// <remarks>Unless it is a <see cref="SavedObject"/>, it never changes, threads may share it, and serializing it is an error.</remarks>
    [TypeConverter(typeof(TokenTypeConverter))]
    public abstract partial class FlatObject
    {
        // Enough to tell objects apart, without reading all of a large table at each look-up.
        private const int HashedWords = 64;

        /// <summary>Pin this only if it never changes. For a <see cref="SavedObject"/>, pin a <see cref="Turn"/>, since a copy may replace it.</summary>
        internal ulong[] Memory;

        private protected FlatObject(ulong[] memory) => Memory = memory;

        /// <summary>Whether the two are of one type and hold the same state.</summary>
        public static bool operator ==(FlatObject? a, FlatObject? b) => Equals(a, b);

        /// <summary>Whether the two differ in type or in state.</summary>
        public static bool operator !=(FlatObject? a, FlatObject? b) => !Equals(a, b);

        /// <summary>Whether the two are of one type and hold the same state.</summary>
        public override bool Equals(object? obj) =>
            obj is FlatObject other && other.GetType() == GetType() && Memory.AsSpan().SequenceEqual(other.Memory);

        /// <inheritdoc/>
        public override int GetHashCode()
        {
            var hash = new HashCode();
            foreach (ulong word in Memory.AsSpan(0, Math.Min(Memory.Length, HashedWords)))
            {
                hash.Add(word);
            }
            return hash.ToHashCode();
        }

        // What never changes need not be copied.
        private protected virtual ulong[] CopyMemory() => Memory;
    }
}
