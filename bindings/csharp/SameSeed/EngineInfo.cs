using System;
using System.Runtime.InteropServices;
using System.Runtime.Serialization;

namespace SameSeed
{
    /// <summary>A description of an engine, from <see cref="Rng.Engines"/>.</summary>
    public sealed record EngineInfo
    {
        internal EngineInfo(Native.sameseed_engine_info info)
        {
            Name = Read(info.name);
            Parameters = Read(info.parameters);
            Example = Read(info.example);
            Range = Read(info.range);
            Period = Read(info.period);
            Recommended = info.recommended != 0;
        }

        /// <summary>The name, without parameters.</summary>
        public string Name { get; }

        /// <summary>The parameters that go in brackets after the name, or nothing.</summary>
        public string Parameters { get; }

        /// <summary>A full name that can be used as it is.</summary>
        public string Example { get; }

        /// <summary>The range of <see cref="Rng.Raw"/>, as text for people to read.</summary>
        public string Range { get; }

        /// <summary>The period, as text for people to read.</summary>
        public string Period { get; }

        /// <summary>True if it is recommended for new projects, and false if it is for compatibility or teaching.</summary>
        public bool Recommended { get; }

        /// <inheritdoc/>
        public override string ToString() => Name;

        // Json.NET would keep a member's first value, having no setter to call, and report nothing.
        [OnDeserializing]
        private void RefuseToLoad(StreamingContext context) => throw Tokens.Refusal(GetType());

        private static unsafe string Read(Native.sameseed_text text) => Marshal.PtrToStringUTF8((IntPtr)text.data, (int)text.len);
    }
}
