using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace SameSeed
{
    /// <summary>Turns the core's failures into exceptions.</summary>
    internal static unsafe class Status
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static void Check(int status)
        {
            if (status != Native.SAMESEED_OK)
            {
                Fail(status);
            }
        }

        private static void Fail(int status)
        {
            ThrowWithCause(status);
            throw new ArgumentException("a sameseed call failed: run it without Burst to see the cause");
        }

        // Burst can throw only a literal.
#if UNITY_5_3_OR_NEWER
        [Unity.Burst.BurstDiscard]
#endif
        private static void ThrowWithCause(int status) => throw Failure(status);

        // The message belongs to the thread, so nothing may come between the call and this.
        private static Exception Failure(int status)
        {
            string? message = Marshal.PtrToStringUTF8((IntPtr)Native.sameseed_last_error());
            return status switch
            {
                Native.SAMESEED_INVALID_ARGUMENT or Native.SAMESEED_INVALID_STATE => new ArgumentException(message),
#pragma warning disable CA2201 // The core's memory runs out as the runtime's does, and one handler should catch both.
                Native.SAMESEED_OUT_OF_MEMORY => new OutOfMemoryException(message),
#pragma warning restore CA2201
                _ => new InvalidOperationException(message),
            };
        }
    }
}
