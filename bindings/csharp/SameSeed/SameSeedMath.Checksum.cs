using System;

namespace SameSeed
{
    public static unsafe partial class SameSeedMath
    {
        /// <summary>
        /// Adds a value to a running checksum, which starts at 0. The result is below 2^53.
        /// Numbers count by value, so 3, 3.0 and 3f are alike, as are 0 and -0, and all NaNs.
        /// </summary>
        public static long Checksum(long running, double value)
        {
            ulong result;
            Status.Check(Native.sameseed_checksum(Running(running), value, &result));
            return (long)result;
        }

        /// <inheritdoc cref="Checksum(long, double)"/>
        public static long Checksum(long running, long value)
        {
            ulong result;
            Status.Check(Native.sameseed_checksum_i64(Running(running), value, &result));
            return (long)result;
        }

        /// <inheritdoc cref="Checksum(long, double)"/>
        public static long Checksum(long running, ulong value)
        {
            ulong result;
            Status.Check(Native.sameseed_checksum_u64(Running(running), value, &result));
            return (long)result;
        }

        /// <summary>Adds a bool to a running checksum. False counts as 0, and true as 1.</summary>
        public static long Checksum(long running, bool value) => Checksum(running, value ? 1L : 0L);

        /// <summary>A char is an error, because C# would read it as an integer and other languages as text.</summary>
        [Obsolete("A char could be text or an integer: pass a string or an int.", error: true)]
        public static long Checksum(long running, char value) => throw new NotSupportedException();

        /// <summary>Adds text to a running checksum. Text is compared in Unicode normal form C.</summary>
        public static long Checksum(long running, string value)
        {
            int length = Argument.Utf8Length(value, nameof(value));
            if (length <= Argument.ShortText)
            {
                return ChecksumOfText(running, value, stackalloc byte[Argument.ShortText]);
            }
            using var room = new Scratch<byte>(length);
            return ChecksumOfText(running, value, room.Items);
        }

        /// <summary>Adds each number in turn to a running checksum.</summary>
        public static long Checksum(long running, ReadOnlySpan<double> value)
        {
            ulong result;
            fixed (double* data = value)
            {
                Status.Check(Native.sameseed_checksum_list_f64(Running(running), data, (nuint)value.Length, &result));
            }
            return (long)result;
        }

        /// <inheritdoc cref="Checksum(long, ReadOnlySpan{double})"/>
        public static long Checksum(long running, ReadOnlySpan<float> value)
        {
            ulong result;
            fixed (float* data = value)
            {
                Status.Check(Native.sameseed_checksum_list_f32(Running(running), data, (nuint)value.Length, &result));
            }
            return (long)result;
        }

        /// <inheritdoc cref="Checksum(long, ReadOnlySpan{double})"/>
        public static long Checksum(long running, ReadOnlySpan<long> value)
        {
            ulong result;
            fixed (long* data = value)
            {
                Status.Check(Native.sameseed_checksum_list_i64(Running(running), data, (nuint)value.Length, &result));
            }
            return (long)result;
        }

        /// <inheritdoc cref="Checksum(long, ReadOnlySpan{double})"/>
        public static long Checksum(long running, ReadOnlySpan<int> value)
        {
            ulong result;
            fixed (int* data = value)
            {
                Status.Check(Native.sameseed_checksum_list_i32(Running(running), data, (nuint)value.Length, &result));
            }
            return (long)result;
        }

        /// <inheritdoc cref="Checksum(long, ReadOnlySpan{double})"/>
        public static long Checksum(long running, ReadOnlySpan<byte> value)
        {
            ulong result;
            fixed (byte* data = value)
            {
                Status.Check(Native.sameseed_checksum_list_u8(Running(running), data, (nuint)value.Length, &result));
            }
            return (long)result;
        }

        private static long ChecksumOfText(long running, string value, Span<byte> room)
        {
            int length = Argument.WriteUtf8(value, nameof(value), room);
            ulong result;
            fixed (byte* data = room)
            {
                Status.Check(Native.sameseed_checksum_text(Running(running), data, (nuint)length, &result));
            }
            return (long)result;
        }

        // Burst allows no string but the literal of a `throw`.
        private static ulong Running(long running) => running >= 0 ? (ulong)running : throw new ArgumentException("running must not be negative");
    }
}
