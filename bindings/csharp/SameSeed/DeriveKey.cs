using System;
using System.ComponentModel;

namespace SameSeed
{
    /// <summary>The name of a derived generator. Text and integers convert to it. See <see cref="Rng.Derive(DeriveKey)"/>.</summary>
    [TypeConverter(typeof(TokenTypeConverter))]
    public readonly partial struct DeriveKey : IRefusesXml
    {
        internal readonly ulong? Number;
        internal readonly string? Text;

        private DeriveKey(ulong? number, string? text) => (Number, Text) = (number, text);

        internal int ByteCount => Number is null ? Argument.Utf8Length(Text!, "key") : 0;

        /// <summary>Text, compared in Unicode normal form C.</summary>
        public static implicit operator DeriveKey(string key) => new(null, key);

        /// <summary>An integer.</summary>
        public static implicit operator DeriveKey(ulong key) => new(key, null);

        /// <summary>An integer. A negative one counts as its two's complement.</summary>
        public static implicit operator DeriveKey(long key) => unchecked((ulong)key);

        /// <inheritdoc cref="op_Implicit(long)"/>
        public static implicit operator DeriveKey(int key) => (long)key;

        /// <inheritdoc cref="op_Implicit(ulong)"/>
        public static implicit operator DeriveKey(uint key) => (ulong)key;

        /// <inheritdoc cref="op_Implicit(ulong)"/>
        public static implicit operator DeriveKey(ushort key) => (ulong)key;

        /// <summary>A char is an error, because C# would read it as an integer and other languages as text.</summary>
        [Obsolete("A char could be text or an integer: pass a string or an int.", error: true)]
        public static implicit operator DeriveKey(char key) => throw new NotSupportedException();

        /// <summary>Any text is written to the pinned room, which holds at least <see cref="ByteCount"/>.</summary>
        internal unsafe Native.sameseed_derive_key ToNative(byte* room, int length) => Number is ulong number
            ? new() { integer = number }
            : new() { is_text = 1, text = room, text_len = (nuint)Argument.WriteUtf8(Text!, "key", new Span<byte>(room, length)) };
    }
}
