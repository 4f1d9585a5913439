using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Runtime.CompilerServices;

namespace SameSeed.Tests;

/// <summary>Results as the golden file spells and digests them.</summary>
internal static class Values
{
    private static readonly uint[] CrcTable = [.. Enumerable.Range(0, 256).Select(
        index => Enumerable.Range(0, 8).Aggregate((uint)index, (crc, _) => (crc >> 1) ^ (0xEDB88320 * (crc & 1))))];

    public static T[] Filled<T>(int length, Action<T[]> fill)
    {
        var output = new T[length];
        fill(output);
        return output;
    }

    public static IEnumerable<string> Spell(object? result) => result switch
    {
        null => ["none"],
        string text => [text],
        bool truth => [truth ? "1" : "0"],
        float number => Spell((double)number),
        double number => [BitConverter.DoubleToInt64Bits(number).ToString("x16", CultureInfo.InvariantCulture)],
        ITuple point => Enumerable.Range(0, point.Length).SelectMany(i => Spell(point[i])),
        IEnumerable list => list.Cast<object>().SelectMany(Spell),
        _ => [((IFormattable)result).ToString("d", CultureInfo.InvariantCulture)],
    };

    public static uint Digest(Array values) => Type.GetTypeCode(values.GetType().GetElementType()) switch
    {
        TypeCode.Boolean => Crc((bool[])values, value => value ? 1 : 0),
        TypeCode.Int32 => Crc((int[])values, value => value),
        TypeCode.UInt32 => Crc((uint[])values, value => value),
        TypeCode.Int64 => Crc((long[])values, value => value),
        TypeCode.UInt64 => Crc((ulong[])values, value => (long)value),
        TypeCode.Single => Crc((float[])values, value => BitConverter.DoubleToInt64Bits(value)),
        _ => Crc((double[])values, BitConverter.DoubleToInt64Bits),
    };

    // Neither framework has a CRC-32 without a package.
    private static uint Crc<T>(T[] values, Func<T, long> bits)
    {
        uint crc = uint.MaxValue;
        foreach (T value in values)
        {
            long word = bits(value);
            for (int shift = 0; shift < 64; shift += 8)
            {
                crc = (crc >> 8) ^ CrcTable[(byte)(crc ^ (word >> shift))];
            }
        }
        return ~crc;
    }
}
