using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;

namespace SameSeed.Tests;

/// <summary>Reads the fields of a line of the golden file, in order.</summary>
internal sealed class Fields(IEnumerable<string> fields)
{
    private readonly Queue<string> left = new(fields);

    public Fields Copy() => new(left);

    public string Word() => left.Dequeue();

    public int Int() => checked((int)Long());

    public long Long() => long.Parse(Word(), CultureInfo.InvariantCulture);

    public ulong Ulong() => ulong.Parse(Word(), CultureInfo.InvariantCulture);

    public uint Uint() => checked((uint)Ulong());

    public bool Bool() => Ulong() != 0;

    public double Double() => BitConverter.Int64BitsToDouble(Convert.ToInt64(Word(), 16));

    public float Float() => (float)Double();

    public byte[] Bytes()
    {
        string hex = Word()[1..];
        return [.. Enumerable.Range(0, hex.Length / 2).Select(i => Convert.ToByte(hex.Substring(2 * i, 2), 16))];
    }

    public string Text() => Encoding.UTF8.GetString(Bytes());

    public T[] Rest<T>(Func<T> read) => [.. Enumerable.Range(0, left.Count).Select(_ => read())];
}
