// `demo raw ENGINE SEED COUNT` prints native outputs.
// `demo relay TOKEN COUNT` continues a saved state, and prints its outputs and then its new token.

using System;
using System.Globalization;
using SameSeed;

switch (args)
{
    case ["raw", var engine, var seed, var count]:
        Print(new Rng(seed, engine), count);
        return 0;
    case ["relay", var token, var count]:
        var rng = Rng.Restore(token);
        Print(rng, count);
        Console.WriteLine(rng.Token());
        return 0;
    default:
        Console.Error.WriteLine("usage: demo raw ENGINE SEED COUNT | demo relay TOKEN COUNT");
        return 1;
}

static void Print(Rng rng, string count)
{
    for (int left = int.Parse(count, CultureInfo.InvariantCulture); left > 0; left--)
    {
        Console.WriteLine(rng.Raw());
    }
}
