using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;

namespace SameSeed
{
    /// <summary>Names and numbers on their way into the core, and names on their way out.</summary>
    internal readonly unsafe struct Entries
    {
        public delegate int Speller(ulong* handle, ulong index, Native.sameseed_text* output);

        private readonly Native.sameseed_entry[] rows;

        public Entries(IEnumerable<(string Name, double Weight)> entries, string name)
        {
            const string EachName = "an entry's name";
            (string Name, double Weight)[] all = Argument.NotNull(entries, name).ToArray();
            int length = 0;
            foreach (var entry in all)
            {
                length = checked(length + Argument.Utf8Length(entry.Name, EachName));
            }
            (Text, rows) = (new byte[length], new Native.sameseed_entry[all.Length]);
            Span<byte> room = Text;
            for (int index = 0; index < all.Length; index++)
            {
                int written = Argument.WriteUtf8(all[index].Name, EachName, room);
                rows[index] = new() { name_len = (nuint)written, weight = all[index].Weight };
                room = room[written..];
            }
        }

        /// <summary>The UTF-8 of the names, end to end.</summary>
        public byte[] Text { get; }

        public int Count => rows.Length;

        /// <summary>The rows, for as long as <see cref="Text"/> is pinned at this address.</summary>
        public Native.sameseed_entry[] PointingAt(byte* text)
        {
            foreach (ref Native.sameseed_entry row in rows.AsSpan())
            {
                row.name = text;
                text += row.name_len;
            }
            return rows;
        }

        public static IEnumerable<(string, double)> Pairs<T>(IEnumerable<KeyValuePair<string, T>> entries, string name, Func<T, double> widened) =>
            Argument.NotNull(entries, name).Select(entry => (entry.Key, widened(entry.Value)));

        public static string[] Names(ulong[] memory, Handle.Size count, Speller spell)
        {
            fixed (ulong* handle = memory)
            {
                var names = new string[(int)count(handle)];
                for (int index = 0; index < names.Length; index++)
                {
                    Native.sameseed_text name;
                    Status.Check(spell(handle, (ulong)index, &name));
                    names[index] = Encoding.UTF8.GetString(name.data, (int)name.len);
                }
                return names;
            }
        }
    }
}
