// Answers steps with a seeded System.Random, on .NET or on Mono.

using System;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using static System.FormattableString;
using static System.Globalization.CultureInfo;

var random = new Random(0);
Console.WriteLine(RuntimeInformation.FrameworkDescription);
Console.WriteLine(string.Join("\n", File.ReadLines(args[0]).Select(Answer)));

string Answer(string step)
{
    var fields = step.Split(' ');
    var longs = fields.Skip(1).Select(field => long.Parse(field, InvariantCulture)).ToArray();
    var numbers = Array.ConvertAll(longs, number => (int)number);
    try
    {
        return fields[0] switch
        {
            "DotNet.new" => Start(numbers[0]),
            "DotNet.next" => Invariant($"{random.Next()}"),
            "DotNet.next_below" => Invariant($"{random.Next(numbers[0])}"),
            "DotNet.next_from" => Invariant($"{random.Next(numbers[0], numbers[1])}"),
            "DotNet.next_double" => Spell(random.NextDouble()),
            "DotNet.next_bytes" => Bytes(numbers[0]),
#if NET8_0_OR_GREATER
            "DotNet.next_single" => Spell(random.NextSingle()),
            "DotNet.next_int64" => Invariant($"{random.NextInt64()}"),
            "DotNet.next_int64_below" => Invariant($"{random.NextInt64(longs[0])}"),
            "DotNet.next_int64_from" => Invariant($"{random.NextInt64(longs[0], longs[1])}"),
            "DotNet.shuffle" => Shuffled(Items(numbers[0])),
            "DotNet.get_items" => string.Join(" ", random.GetItems(Items(numbers[0]), numbers[1])),
#endif
            _ => throw new NotSupportedException(step),
        };
    }
    catch (ArgumentException)
    {
        return "!";
    }
}

string Start(int seed)
{
    random = new Random(seed);
    return "";
}

string Bytes(int count)
{
    var bytes = new byte[count];
    random.NextBytes(bytes);
    return string.Join(" ", bytes);
}

static string Spell(double value) => $"0x{BitConverter.DoubleToInt64Bits(value):x16}";

#if NET8_0_OR_GREATER
static int[] Items(int count) => Enumerable.Range(0, count).ToArray();

string Shuffled(int[] items)
{
    random.Shuffle(items);
    return string.Join(" ", items);
}
#endif
