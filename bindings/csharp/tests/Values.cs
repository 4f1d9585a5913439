using System;
using System.Collections.Generic;
using System.Linq;

namespace SameSeed.Tests;

/// <summary>A step's results, laid flat, as the golden file spells and digests them.</summary>
internal sealed class Values
{
    private static readonly uint[] CrcTable = [.. Enumerable.Range(0, 256).Select(
        index => Enumerable.Range(0, 8).Aggregate((uint)index, (crc, _) => (crc >> 1) ^ (0xEDB88320 * (crc & 1))))];

    private readonly List<long> bits = [];
    private TypeCode type;

    public List<string> Texts { get; } = [];

    public static T[] Filled<T>(int length, Action<T[]> fill)
    {
        var output = new T[length];
        fill(output);
        return output;
    }

    public void Add(object result)
    {
        switch (result)
        {
            case string text:
                Texts.Add(text);
                break;
            case Die die:
                Add(new long[] { die.Sides, die.Face, die.Counted ? 1 : 0 });
                break;
            case Array { Rank: 1 } numbers when numbers.GetType().GetElementType()!.IsPrimitive:
                AddNumbers(numbers);
                break;
            case Array items:
                items.Cast<object>().ToList().ForEach(Add);
                break;
            case Roll roll:
                Add(roll.Total);
                Add(roll.Dice);
                break;
            case IConvertible:
                var one = Array.CreateInstance(result.GetType(), 1);
                one.SetValue(result, 0);
                AddNumbers(one);
                break;
            default:
                AddNumbers(Dispatch.Numbers(result));
                break;
        }
    }

    public IEnumerable<string> Spelled() => bits.Select(word => FormattableString.Invariant(type switch
    {
        TypeCode.Single or TypeCode.Double => $"0x{word:x16}",
        TypeCode.UInt64 => $"{(ulong)word}",
        _ => (FormattableString)$"{word}",
    }));

    // Neither framework has a CRC-32 without a package.
    public uint Crc()
    {
        uint crc = uint.MaxValue;
        foreach (long word in bits)
        {
            for (int shift = 0; shift < 64; shift += 8)
            {
                crc = (crc >> 8) ^ CrcTable[(byte)(crc ^ (word >> shift))];
            }
        }
        return ~crc;
    }

    // Fills give tens of millions of these, so they are not boxed.
    private void AddNumbers(Array numbers)
    {
        type = Type.GetTypeCode(numbers.GetType().GetElementType());
        bits.AddRange(type switch
        {
            TypeCode.Boolean => Array.ConvertAll((bool[])numbers, value => value ? 1L : 0),
            TypeCode.Byte => Array.ConvertAll((byte[])numbers, value => (long)value),
            TypeCode.Int32 => Array.ConvertAll((int[])numbers, value => (long)value),
            TypeCode.UInt32 => Array.ConvertAll((uint[])numbers, value => (long)value),
            TypeCode.Int64 => (long[])numbers,
            TypeCode.UInt64 => Array.ConvertAll((ulong[])numbers, value => (long)value),
            TypeCode.Single => Array.ConvertAll((float[])numbers, value => BitConverter.DoubleToInt64Bits(value)),
            _ => Array.ConvertAll((double[])numbers, BitConverter.DoubleToInt64Bits),
        });
    }
}
