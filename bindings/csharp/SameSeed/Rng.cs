using System;
using System.Collections.Generic;

namespace SameSeed
{
    /// <remarks>
    /// Each <c>Fill</c> method gives the same values as one call for each item, and leaves the same state. A bad
    /// argument throws <see cref="ArgumentException"/>, and changes neither the generator nor the output.
    /// Threads that share a generator cannot damage it, but their values may repeat and are not reproducible.
    /// </remarks>
    public sealed unsafe partial class Rng
    {
        /// <summary>The engine that is used where none is named.</summary>
        public const string DefaultEngine = "sfc32";

        /// <summary>Starts an engine from an integer. A negative one counts as its two's complement.</summary>
        public Rng(long seed, string engine = DefaultEngine) : this(unchecked((ulong)seed), engine)
        {
        }

        /// <summary>Starts an engine from an integer.</summary>
        public Rng(ulong seed, string engine = DefaultEngine) : this(Start(seed, engine))
        {
        }

        /// <summary>
        /// Starts an engine from text as a player types it. White space at its ends is ignored. Text such as "42" gives
        /// the same seed as that integer.
        /// </summary>
        public Rng(string seed, string engine = DefaultEngine) : this(Start(seed, engine))
        {
        }

        /// <summary>Starts an engine from a hash of bytes.</summary>
        public Rng(ReadOnlySpan<byte> seed, string engine = DefaultEngine) : this(Start(seed, engine))
        {
        }

        /// <summary>The generator that equals a value. The two are then independent.</summary>
        public Rng(RngValue value) : this(Start(value))
        {
        }

        /// <summary>A char is an error, because C# would read it as an integer and other languages as text.</summary>
        [Obsolete("A char could be text or an integer: pass a string or an int.", error: true)]
        public Rng(char seed, string engine = DefaultEngine) : base(Array.Empty<ulong>()) => throw new NotSupportedException();

        private Rng(ulong* made) : this(Adopt(made))
        {
        }

        /// <summary>Every engine. The first is the default.</summary>
        public static IReadOnlyList<EngineInfo> Engines()
        {
            var engines = new EngineInfo[Native.sameseed_engine_count()];
            for (int i = 0; i < engines.Length; i++)
            {
                Native.sameseed_engine_info info;
                Status.Check(Native.sameseed_describe_engine((nuint)i, &info));
                engines[i] = new EngineInfo(info);
            }
            return engines;
        }

        /// <summary>Starts an engine from a seed that the operating system chooses. Read it from <see cref="Seed"/>.</summary>
        /// <remarks>The chacha20 engine gets its whole key from the system instead, so it has no seed.</remarks>
        public static Rng FromOs(string engine = DefaultEngine)
        {
            ulong* made;
            fixed (byte* name = Argument.Engine(engine))
            {
                Status.Check(Native.sameseed_from_os(name, &made));
            }
            return new Rng(made);
        }

        /// <summary>
        /// Starts a generator from the exact numbers of its engine's state. There is no warm-up, so no outputs are
        /// skipped.
        /// </summary>
        public static Rng FromWords(string engine, ReadOnlySpan<ulong> words)
        {
            ulong* made;
            fixed (byte* name = Argument.Engine(engine))
            fixed (ulong* state = words)
            {
                Status.Check(Native.sameseed_from_words(name, state, (nuint)words.Length, &made));
            }
            return new Rng(made);
        }

        /// <summary>
        /// Makes a derived generator: an independent one with the same engine, named by text or an integer. It takes no
        /// numbers from this generator, and earlier draws do not change the result.
        /// </summary>
        public Rng Derive(DeriveKey key) => new(key.Number is ulong number ? Child(number) : Descendant(key, default));

        /// <summary>Derives with each key in turn: <c>Derive(a, b)</c> equals <c>Derive(a).Derive(b)</c>.</summary>
        public Rng Derive(DeriveKey key, params DeriveKey[] rest) => new(Descendant(key, Argument.NotNull(rest, nameof(rest))));

        /// <summary>Derives with each key in turn. There must be at least one key.</summary>
        public Rng Derive(ReadOnlySpan<DeriveKey> keys) => new(Descendant(Argument.Path(keys)[0], keys[1..]));

        /// <summary>A <see cref="Random"/> that draws from this generator.</summary>
        public SameSeedRandom AsRandom() => new(this);

        private static ulong* Start(ulong seed, string engine)
        {
            ulong* made;
            fixed (byte* name = Argument.Engine(engine))
            {
                Status.Check(Native.sameseed_new(name, seed, &made));
            }
            return made;
        }

        private static ulong* Start(string seed, string engine)
        {
            ulong* made;
            Span<byte> utf8 = Argument.Utf8(seed, nameof(seed), stackalloc byte[Argument.ShortText]);
            fixed (byte* text = utf8, name = Argument.Engine(engine))
            {
                Status.Check(Native.sameseed_from_text(name, text, (nuint)utf8.Length, &made));
            }
            return made;
        }

        private static ulong* Start(ReadOnlySpan<byte> seed, string engine)
        {
            ulong* made;
            fixed (byte* bytes = seed, name = Argument.Engine(engine))
            {
                Status.Check(Native.sameseed_from_bytes(name, bytes, (nuint)seed.Length, &made));
            }
            return made;
        }

        private static ulong* Start(RngValue value)
        {
            ulong* made;
            Status.Check(Native.sameseed_rng_value_to_rng((ulong*)&value, &made));
            return made;
        }

        private ulong* Child(ulong key)
        {
            ulong* made;
            using var turn = new ReadingTurn(this);
            fixed (ulong* rng = turn)
            {
                Status.Check(Native.sameseed_derive(rng, key, &made));
            }
            return made;
        }

        private ulong* Descendant(DeriveKey first, ReadOnlySpan<DeriveKey> rest)
        {
            const int ShortPath = 8;
            int count = rest.Length + 1, length = first.ByteCount;
            foreach (DeriveKey key in rest)
            {
                length = checked(length + key.ByteCount);
            }
            Span<byte> utf8 = length <= Argument.ShortText ? stackalloc byte[Argument.ShortText] : new byte[length];
            Span<Native.sameseed_derive_key> path =
                count <= ShortPath ? stackalloc Native.sameseed_derive_key[ShortPath] : new Native.sameseed_derive_key[count];

            ulong* made;
            fixed (byte* text = utf8)
            fixed (Native.sameseed_derive_key* keys = path)
            {
                for (int i = 0, used = 0; i < count; i++)
                {
                    keys[i] = (i == 0 ? first : rest[i - 1]).ToNative(text + used, utf8.Length - used);
                    used += (int)keys[i].text_len;
                }
                using var turn = new ReadingTurn(this);
                fixed (ulong* rng = turn)
                {
                    Status.Check(Native.sameseed_derive_path(rng, keys, (nuint)count, &made));
                }
            }
            return made;
        }
    }
}
