using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace SameSeed.Tests;

/// <summary>Replays the script that tests/golden/README.md describes.</summary>
internal sealed class Golden
{
    private Rng rng = null!;

    public static void Replay(string path)
    {
        var golden = new Golden();
        string[] steps = [.. File.ReadLines(path).Where(line => line is not ("" or ['#', ..]))];
        Check.True(steps.Length > 0, "the golden file has steps");
        foreach (string step in steps)
        {
            try
            {
                string[] fields = step.Split(' ');
                string[] expected = [.. fields.SkipWhile(field => field != "=").Skip(1)];
                Check.Same(expected, golden.Run(new Fields(fields.TakeWhile(field => field != "=")), expected.Length));
            }
            catch (Exception failure)
            {
                throw new CheckFailedException($"{step}\n{failure}");
            }
        }
        Console.WriteLine($"replayed {steps.Length} golden steps");
    }

    private IEnumerable<string> Run(Fields args, int wanted)
    {
        string step = args.Word();
        switch (step)
        {
            case "token": return Values.Spell(rng.Token());
            case "position": return Values.Spell(rng.Position);
            case "fingerprint": return Values.Spell(rng.Fingerprint());
            case "seed": return Values.Spell(rng.Seed);
            case "draw": return Draws(args.Word(), args, wanted);
            case "digest": return Values.Spell(Values.Digest(Bulk(args.Int(), args.Word(), args)));
            case "call": return Values.Spell(Call(args.Word(), args));
            case "discard": rng.Discard(args.Ulong()); return [];
            case "jump": rng.Jump(); return [];
            case "long_jump": rng.LongJump(); return [];
            default: rng = Make(step, args); return [];
        }
    }

    private Rng Make(string step, Fields args) => step switch
    {
        "new" => new Rng(engine: args.Word(), seed: args.Ulong()),
        "text" => new Rng(engine: args.Word(), seed: args.Text()),
        "bytes" => new Rng(engine: args.Word(), seed: args.Bytes()),
        "words" => Rng.FromWords(args.Word(), args.Rest(args.Ulong)),
        "restore" => Rng.Restore(args.Word()),
        "derive" => rng.Derive(args.Long()),
        "derive_text" => rng.Derive(args.Text()),
        _ => throw new FormatException($"unknown step {step}"),
    };

    private List<string> Draws(string name, Fields args, int wanted)
    {
        Bag? bag = name == "bag" ? new Bag(args.Rest(args.Long)) : null;
        var values = new List<string>();
        do
        {
            values.AddRange(Values.Spell(bag?.Deal(rng) ?? Single(name, args.Copy())));
        }
        while (values.Count < wanted);
        return values;
    }

    private object Single(string name, Fields args) => name switch
    {
        "below" => rng.Below(args.Ulong()),
        "between" => rng.Between(args.Long(), args.Long()),
        "weighted" => rng.Weighted(args.Rest(args.Double)),
        "weighted_table" => new Weighted(args.Rest(args.Double)).Sample(rng),
        "roll" => rng.Roll(args.Text()),
        _ => Table.Single(rng, name, args),
    };

    private Array Bulk(int count, string name, Fields args) => name switch
    {
        "below" => Values.Filled<ulong>(count, output => rng.FillBelow(args.Ulong(), output)),
        "between" => Values.Filled<long>(count, output => rng.FillBetween(args.Long(), args.Long(), output)),
        "weighted" => Values.Filled<int>(count, output => rng.FillWeighted(args.Rest(args.Double), output)),
        "weighted_table" => Values.Filled<int>(count, output => new Weighted(args.Rest(args.Double)).Fill(rng, output)),
        "bag" => Values.Filled<int>(count, output => new Bag(args.Rest(args.Long)).Fill(rng, output)),
        "roll" => Values.Filled<long>(count, output => rng.FillRoll(args.Text(), output)),
        _ => Table.Bulk(rng, name, args, count),
    };

    private object Call(string name, Fields args)
    {
        switch (name)
        {
            case "bytes": return rng.Bytes(args.Int());
            case "pick": return rng.Pick(Items(args.Int()));
            case "sample": return rng.Sample(args.Ulong(), args.Int());
            case "poisson_process": return rng.PoissonProcess(args.Double(), args.Double());
            case "at": return rng.At(args.Long(), args.Long(), args.Long());
            case "grid": return rng.Grid(args.Long(), args.Long(), args.Int(), args.Int(), args.Long());
            case "bag_restore": return Deals(Bag.Restore(args.Word()), args.Int());
            case "shuffle":
                int[] items = Items(args.Int());
                rng.Shuffle(items);
                return items;
            case "sample_weighted":
                var (k, weights) = (args.Int(), args.Rest(args.Double));
                return rng.Sample(Items(weights.Length), k, weights);
            case "bag_token":
                var (deals, bag) = (args.Int(), new Bag(args.Rest(args.Long)));
                Deals(bag, deals);
                return bag.Token();
            default: throw new FormatException($"unknown call {name}");
        }
    }

    private int[] Deals(Bag bag, int count) => [.. Items(count).Select(_ => bag.Deal(rng))];

    private static int[] Items(int count) => [.. Enumerable.Range(0, count)];
}
