using System;

namespace SameSeed
{
    // Children. An integer has overloads of its own, because a DeriveKey can hold a string, which Burst refuses.
    public unsafe partial struct RngValue
    {
        /// <summary>
        /// Makes the derived generator that an integer names. It takes no numbers from this generator, and earlier
        /// draws do not change the result.
        /// </summary>
        public readonly RngValue Derive(ulong key)
        {
            CopyTo(out RngValue value);
            Status.Check(Native.sameseed_rng_value_derive((ulong*)&value, key, (ulong*)&value));
            return value;
        }

        /// <summary>Makes the derived generator that an integer names. A negative one counts as its two's complement.</summary>
        public readonly RngValue Derive(long key) => Derive(unchecked((ulong)key));

        /// <summary>A char is an error, because C# would read it as an integer and other languages as text.</summary>
        [Obsolete("A char could be text or an integer: pass a string or an int.", error: true)]
        public readonly RngValue Derive(char key) => throw new NotSupportedException();

        /// <summary>Makes the derived generator that text or an integer names.</summary>
        public readonly RngValue Derive(DeriveKey key) => key.Number is ulong number ? Derive(number) : Child(key.Text!);

        /// <summary>Derives with each key in turn: <c>Derive(a, b)</c> equals <c>Derive(a).Derive(b)</c>.</summary>
        public readonly RngValue Derive(DeriveKey key, params DeriveKey[] rest) => Derive(key).Descend(Argument.NotNull(rest, nameof(rest)));

        /// <summary>Derives with each key in turn. There must be at least one key.</summary>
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
