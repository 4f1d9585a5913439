using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;

namespace SameSeed.Tests;

internal static class RecipeTests
{
    private const string Text = """
        sea = 1
        height = x + 10 * y + 100 * z - sea
        depth = -height
        hills = noise("hills", x, y, size=20)
        """;

    private static readonly Rng Key = new(1);
    private static readonly Recipe World = new(Key, Text);

    public static void AListOfNamesAddsAFirstAxis()
    {
        float[,] one = World.Grid("height", 3, 2, width: 4, height: 3);
        float[,,] two = World.Grid(["height", "depth"], 3, 2, width: 4, height: 3);
        Check.Same([2, 3, 4], Enumerable.Range(0, 3).Select(two.GetLength));
        Check.Equal((45f, 45f, -45f), (one[2, 3], two[0, 2, 3], two[1, 2, 3]));
        Check.Equal(-110f, World.Volume(World.Names, 0, 0, 0, 2, 2, 2)[1, 1, 1, 1]);
        Check.Equal(-23f, World.Points(["height", "depth"], [3, 4], [2, 2])[1, 1]);
        Check.Equal((byte)199, World.VolumeBytes("height", 0, 0, 0, 1, 1, 3)[2, 0, 0]);
    }

    public static void ValuesMayBePairsOrADictionary()
    {
        var raised = new Recipe(Key, Text, [("sea", 5)]);
        Check.Equal((18f, 118f), (raised.At("height", 3, 2), raised.At("height", 3, 2, 1)));
        Check.Equal(raised, new Recipe(new RngValue(1), Text, new Dictionary<string, float> { ["sea"] = 5 }));
        Check.True(raised != World && raised.Fingerprint() != World.Fingerprint(), "a value counts");
    }

    public static void ChangingItsNamesChangesNoLaterResult()
    {
        World.Names[0] = "other";
        Check.Same(["height", "depth", "hills"], World.Names);
    }

    public static void ThreadsMayShareOne()
    {
        var (map, names) = (new float[64 * 256], new[] { "hills" });
        Parallel.For(0, 256, y => World.FillGrid(names, 0, y, 64, 1, 1, map.AsSpan(64 * y, 64)));
        Check.Same(World.Grid("hills", 0, 0, 64, 256).Cast<float>(), map);
    }

    public static void BadInputIsNamedAndLeavesTheOutput()
    {
        float[] floats = [1, 2];
        (string Mention, Action Call)[] cases =
        [
            ("line 2, column 5: ", () => _ = new Recipe(Key, "a = 1\nb = c")),
            ("text", () => _ = new Recipe(Key, null!)),
            ("values", () => _ = new Recipe(Key, Text, (Dictionary<string, double>)null!)),
            ("names", () => World.Grid((string)null!, 0, 0, 1, 1)),
            ("names", () => World.Grid(Array.Empty<string>(), 0, 0, 1, 1)),
            ("lone surrogate", () => World.FillGrid(["height", "\ud800"], 0, 0, 1, 1, 1, floats)),
            ("höhe", () => World.FillGrid(["höhe", "height"], 0, 0, 1, 1, 1, floats)),
            ("4 results, not 2", () => World.FillGrid(["height", "depth"], 0, 0, 2, 1, 1, floats)),
        ];
        foreach (var (mention, call) in cases)
        {
            Check.Throws<ArgumentException>(mention, call);
        }
        Check.Same([1, 2], floats);
    }
}
