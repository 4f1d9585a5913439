using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;

namespace SameSeed.Tests;

/// <summary>Reads the fields of a line of the golden file, in order.</summary>
internal sealed class Fields(IEnumerable<string> fields)
{
    private readonly Queue<string> left = new(fields);

    public bool IsEmpty => left.Count == 0;

    public bool IsList => left.Peek() == "[";

    public string Word() => left.Dequeue();

    /// <summary>A number past 2^63 wraps, so a count that is too large is still refused.</summary>
    public long Long() => left.Peek()[0] == '-'
        ? long.Parse(Word(), CultureInfo.InvariantCulture)
        : (long)ulong.Parse(Word(), CultureInfo.InvariantCulture);

    public int Int() => checked((int)Long());

    public ulong Ulong() => (ulong)Long();

    public uint Uint() => checked((uint)Long());

    public bool Bool() => Long() != 0;

    public double Double() => BitConverter.Int64BitsToDouble(Convert.ToInt64(Word(), 16));

    public float Float() => (float)Double();

    public byte[] Bytes() => [.. Regex.Matches(Word()[1..^1], "%..|.")
        .Select(match => match.Length == 1 ? (byte)match.Value[0] : Convert.ToByte(match.Value[1..], 16))];

    public string Text() => Encoding.UTF8.GetString(Bytes());

    public T Choice<T>() where T : struct => Enum.Parse<T>(Regex.Replace(Text(), "[-.]", ""), ignoreCase: true);

    public int[]? LatestItems { get; private set; }

    public int[] Items() => LatestItems = [.. Enumerable.Range(0, Int())];

    public T[] List<T>(Func<T> read)
    {
        Check.True(Skip("["), "a list starts here");
        var items = new List<T>();
        while (!Skip("]"))
        {
            items.Add(read());
        }
        return [.. items];
    }

    /// <summary>The name of the next option, whose value follows.</summary>
    public string? Option()
    {
        Skip("{");
        return Skip("}") ? null : Word();
    }

    /// <summary>The array for a fill whose results take so many places each.</summary>
    public T[] Room<T>(int places, out Array output) => (T[])(output = new T[places * Int()]);

    public bool Skip(string field) => !IsEmpty && left.Peek() == field && Word() == field;
}
