using System;

namespace SameSeed
{
    // Children. An integer has overloads of its own, because a DeriveKey can hold a string, which Burst refuses.
    public unsafe partial struct RngValue
    {
        /// <summary>The child that an integer names. It draws nothing, so the child is the same however far its parent has run.</summary>
        public readonly RngValue Derive(ulong key)
        {
            CopyTo(out RngValue value);
            Status.Check(Native.sameseed_rng_value_derive((ulong*)&value, key, (ulong*)&value));
            return value;
        }

        /// <summary>The child that an integer names. A negative one is its two's complement.</summary>
        public readonly RngValue Derive(long key) => Derive(unchecked((ulong)key));

        /// <summary>Refused, because C# would take a character for an integer and other languages for text.</summary>
        [Obsolete("A char could be text or an integer: pass a string or an int.", error: true)]
        public readonly RngValue Derive(char key) => throw new NotSupportedException();

        /// <summary>The child that text or an integer names.</summary>
        public readonly RngValue Derive(DeriveKey key) => key.Number is ulong number ? Derive(number) : Child(key.Text!);

        /// <summary>The descendant at a path: <c>Derive(a, b)</c> equals <c>Derive(a).Derive(b)</c>.</summary>
        public readonly RngValue Derive(DeriveKey key, params DeriveKey[] rest) => Derive(key).Descend(Argument.NotNull(rest, nameof(rest)));

        /// <summary>The descendant at a path of one or more keys.</summary>
        public readonly RngValue Derive(ReadOnlySpan<DeriveKey> keys) => Descend(Argument.Path(keys));

        private readonly RngValue Child(string key)
        {
            CopyTo(out RngValue value);
            Span<byte> utf8 = Argument.Utf8(key, nameof(key), stackalloc byte[Argument.ShortText]);
            fixed (byte* text = utf8)
            {
                Status.Check(Native.sameseed_rng_value_derive_text((ulong*)&value, text, (nuint)utf8.Length, (ulong*)&value));
            }
            return value;
        }

        private readonly RngValue Descend(ReadOnlySpan<DeriveKey> keys)
        {
            RngValue value = this;
            foreach (DeriveKey key in keys)
            {
                value = value.Derive(key);
            }
            return value;
        }
    }
}
