using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Text;

namespace SameSeed
{
    /// <summary>Refuses what C# can pass and the C ABI cannot express. The core checks the rest.</summary>
    internal static class Argument
    {
        /// <summary>Stack room for text. Longer text goes on the heap.</summary>
        public const int ShortText = 256;

        // The longest array that .NET allows.
        private const int MaxArrayLength = 0x7FFFFFC7;

        private static readonly UTF8Encoding Strict = new(encoderShouldEmitUTF8Identifier: false, throwOnInvalidBytes: true);
        private static readonly byte[] DefaultEngine = Strict.GetBytes(Rng.DefaultEngine + "\0");

        public static T NotNull<T>(T? value, string name) where T : class => value ?? throw new ArgumentNullException(name);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static ulong Count(long value, string name) => value >= 0 ? (ulong)value : throw Negative(value, name);

        // IsReadOnly alone does not tell: arrays and their segments claim it because they cannot grow.
        public static void RequireWritable<T>(IList<T> items)
        {
            if (NotNull(items, nameof(items)).IsReadOnly && items is not (T[] or ArraySegment<T>))
            {
                throw new ArgumentException("items is read-only", nameof(items));
            }
        }

        public static bool TryGetSpan<T>(IList<T> items, out Span<T> span)
        {
            // A string[] is also an object[], but has no span of objects.
            if (NotNull(items, nameof(items)).GetType() == typeof(T[]))
            {
                span = (T[])items;
                return true;
            }
#if NET8_0_OR_GREATER
            if (items.GetType() == typeof(List<T>))
            {
                span = System.Runtime.InteropServices.CollectionsMarshal.AsSpan((List<T>)items);
                return true;
            }
#endif
            span = default;
            return false;
        }

        public static ReadOnlySpan<DeriveKey> Path(ReadOnlySpan<DeriveKey> keys) =>
            keys.IsEmpty ? throw new ArgumentException("keys must have at least one key", nameof(keys)) : keys;

        public static ulong[] Counts(IReadOnlyList<long> values, string name)
        {
            var counts = new ulong[NotNull(values, name).Count];
            for (int i = 0; i < counts.Length; i++)
            {
                long value = values[i];
                counts[i] = value >= 0 ? (ulong)value : throw Negative(value, $"{name}[{i}]");
            }
            return counts;
        }

        public static unsafe double[] Rows(double[,] matrix, string name)
        {
            if (NotNull(matrix, name).GetLength(0) != matrix.GetLength(1))
            {
                throw new ArgumentException($"{name} must be square", name);
            }
            fixed (double* first = matrix)
            {
                return new ReadOnlySpan<double>(first, matrix.Length).ToArray();
            }
        }

        public static long[] Widened(IReadOnlyList<int> values, string name) => NotNull(values, name).Select(value => (long)value).ToArray();

        public static int ArrayLength(nuint results) => results <= MaxArrayLength
            ? (int)results
            : throw new ArgumentException($"{results} results are more than a .NET array can hold");

        /// <summary>How many results of <paramref name="width"/> doubles fill the output.</summary>
        public static nuint Results(Span<double> output, int width) => output.Length % width == 0
            ? (nuint)(output.Length / width)
            : throw new ArgumentException($"output must hold a multiple of {width} numbers, not {output.Length}", nameof(output));

        /// <summary>The UTF-8 of text, in the room if it fits.</summary>
        public static Span<byte> Utf8(string text, string name, Span<byte> room)
        {
            // No character takes more than three bytes.
            int length = NotNull(text, name).Length <= room.Length / 3 ? room.Length : Utf8Length(text, name);
            room = length <= room.Length ? room : new byte[length];
            return room[..WriteUtf8(text, name, room)];
        }

        public static int Utf8Length(string text, string name) => Encoding.UTF8.GetByteCount(NotNull(text, name));

        /// <summary>Gives the number of bytes. The room holds at least <see cref="Utf8Length"/>.</summary>
        public static int WriteUtf8(string text, string name, Span<byte> room)
        {
#if NET8_0_OR_GREATER
            if (Ascii.FromUtf16(text, room, out int written) == System.Buffers.OperationStatus.Done)
            {
                return written;
            }
#endif
            try
            {
                return Strict.GetBytes(text, room);
            }
            catch (EncoderFallbackException cause)
            {
                throw new ArgumentException($"{name} is not valid Unicode: it has a lone surrogate at index {cause.Index}", name, cause);
            }
        }

        /// <summary>The name with the zero byte that ends it.</summary>
        public static Span<byte> Engine(string engine) => NotNull(engine, nameof(engine)) switch
        {
            Rng.DefaultEngine => DefaultEngine,
            _ when engine.Contains('\0') => throw new ArgumentException("engine has a NUL character in it", nameof(engine)),
            _ => Utf8(engine + "\0", nameof(engine), Span<byte>.Empty),
        };

        private static ArgumentOutOfRangeException Negative(long value, string name) =>
            new(name.Split('[')[0], FormattableString.Invariant($"{name} must not be negative, but it is {value}"));
    }
}
