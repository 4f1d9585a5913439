using System;
using System.ComponentModel;
using System.Runtime.InteropServices;

namespace SameSeed
{
    /// <summary>
    /// Static overloads of <see cref="Rng"/> that C# tries only when none of its own fits. Declared beside
    /// those, they would make a call with <c>[1, 2]</c> ambiguous.
    /// </summary>
    [EditorBrowsable(EditorBrowsableState.Never)]
    public abstract partial class RngBase : SavedObject
    {
        private protected RngBase(ulong[] memory) : base(memory)
        {
        }

        /// <summary>
        /// Starts a generator from the exact numbers of its engine's state. There is no warm-up, so no outputs are
        /// skipped. A negative number counts as its two's complement.
        /// </summary>
        public static Rng FromWords(string engine, ReadOnlySpan<long> words) => Rng.FromWords(engine, MemoryMarshal.Cast<long, ulong>(words));
    }
}
