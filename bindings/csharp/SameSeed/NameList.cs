using System;
using System.Runtime.InteropServices;

namespace SameSeed
{
    /// <summary>One name or several on their way into the core, in pooled memory.</summary>
    internal readonly unsafe ref struct NameList
    {
        private readonly Scratch<byte> text;
        private readonly Scratch<Native.sameseed_text> rows;

        public NameList(string one, string name) : this(MemoryMarshal.CreateReadOnlySpan(ref one, 1), name)
        {
        }

        public NameList(ReadOnlySpan<string> names, string name)
        {
            int length = 0;
            foreach (string each in names)
            {
                length = checked(length + Argument.Utf8Length(each, name));
            }
            text = new Scratch<byte>(length);
            rows = new Scratch<Native.sameseed_text>(names.Length);
            Span<byte> room = text.Items;
            for (int index = 0; index < names.Length; index++)
            {
                int written = Argument.WriteUtf8(names[index], name, room);
                rows.Items[index].len = (nuint)written;
                room = room[written..];
            }
        }

        /// <summary>The UTF-8 of the names, end to end.</summary>
        public Span<byte> Text => text.Items;

        public int Count => rows.Items.Length;

        /// <summary>The rows, for as long as <see cref="Text"/> is pinned at this address.</summary>
        public Span<Native.sameseed_text> PointingAt(byte* start)
        {
            foreach (ref Native.sameseed_text row in rows.Items)
            {
                row.data = start;
                start += row.len;
            }
            return rows.Items;
        }

        public void Dispose()
        {
            rows.Dispose();
            text.Dispose();
        }
    }
}
