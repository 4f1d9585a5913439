using System;
using System.Linq;

namespace SameSeed.Tests;

internal static class WorldTests
{
    private static readonly Rng World = new(71);
    private static readonly Noise Height = new(World, 20, new() { Octaves = 3, Warp = 4 });
    private static readonly Cells Regions = new(World, 5);

    public static void GridsAndVolumesHaveTheirOutermostSideFirst()
    {
        float[,] grid = Height.Grid(-2, 10, width: 5, height: 3, step: 0.5);
        Check.Equal((3, 5, Height.At(1, 5.5)), (grid.GetLength(0), grid.GetLength(1), grid[1, 4]));
        CellSample[,,] volume = Regions.Volume(1, 2, 3, width: 4, height: 3, depth: 2);
        Check.Same([2, 3, 4], Enumerable.Range(0, 3).Select(volume.GetLength));
        Check.Equal(Regions.At(4, 4, 4), volume[1, 2, 3]);
        Check.Equal(3, Height.Grid(0, 0, 0, 3).GetLength(0));
        Check.Same([Height.At(1, 3), Height.At(2, 4)], Height.Points([1, 2], [3, 4]));
        Check.Same([Regions.At(1, 2, 3)], Regions.Points([1], [2], [3]));
    }

    public static void AFillStaysInsideItsSpan()
    {
        var samples = new CellSample[8];
        Regions.FillGrid(7, 8, 3, 2, 1, samples.AsSpan(1, 6));
        Check.Same([default, .. Regions.Grid(7, 8, 3, 2).Cast<CellSample>(), default], samples);
    }

    public static void RecordsComeApartInOrder()
    {
        var (nearest, second, value) = Regions.At(1, 2);
        Check.True(nearest < second && Regions.At(1, 2) == new CellSample { Nearest = nearest, Second = second, Value = value }, "a sample has three parts");
        var (x, y) = Regions.Site(1, 2);
        Check.True(Regions.At(x, y).Value == value && Regions.At(x, y).Nearest < 1e-3, "a site is in its own region");
        ScatterPoint[] points = new Scatter(World, 2).Within(100, -50, 120, -40);
        Check.True(points.Length > 10 && points.All(point => point is { X: >= 100 and < 120, Y: >= -50 and < -40, Value: >= 0 and < 1 }), "points are in the rectangle");
        Check.Equal("(1.5, -2)", new Point2(1.5, -2).ToString());
    }

    public static void ARegionsNameIsAKey()
    {
        var (i, j) = Regions.Region(-1e12, 2);
        Check.Equal(World.Derive((long)i).Derive((long)j), World.Derive(i).Derive(j));
        CellRegion next = Regions.Neighbours(i, j)[0];
        Check.True(Regions.Neighbours(next.I, next.J).Contains(new CellRegion(i, j)), "neighbours are mutual");
        CellSite site = Regions.Sites(0, 0, 500, 500)[0];
        Check.Equal(new CellRegion((int)site.I, (int)site.J), Regions.Region(site.X, site.Y));
    }

    public static void OptionsThatAreLeftOutHaveTheirDefaults()
    {
        var spelled = new NoiseOptions { Kind = NoiseKind.Smooth, Octaves = 1, Gain = 0.5, Lacunarity = 2, Fold = Fold.None, Warp = 0 };
        Check.Equal(new Noise(World, 9, spelled), new Noise(World, 9));
        Check.True(new Noise(World, 9, spelled with { Fold = Fold.Ridged }) != new Noise(World, 9), "an option counts");
        Check.Equal(Height.Quantile(0.3, 2), Height.Quantile(0.3));
        Check.Equal(0UL, World.Position);
    }

    public static void BadInputIsNamedAndLeavesTheOutput()
    {
        float[] floats = [1, 2, 3];
        (string Mention, Action Call)[] cases =
        [
            ("rng", () => _ = new Noise(null!, 1)),
            ("size must", () => _ = new Cells(World, double.NaN)),
            ("octaves must not be negative", () => _ = new Noise(World, 1, new() { Octaves = -1 })),
            ("kind must", () => _ = new Noise(World, 1, new() { Kind = (NoiseKind)3 })),
            ("fold must", () => _ = new Noise(World, 1, new() { Fold = (Fold)(-1) })),
            ("dimensions must", () => Height.Quantile(0.5, -2)),
            ("depth must not be negative", () => Height.Volume(0, 0, 0, 1, 1, -1)),
            ("more than a .NET array can hold", () => Regions.Grid(0, 0, 65536, 65536)),
            ("ys must be as long as xs", () => Height.Points([1, 2], [1])),
            ("xs[2] must", () => Height.FillPoints([1, 2, double.NaN], [1, 2, 3], floats)),
            ("4 results, not 3", () => Height.FillGrid(0, 0, 2, 2, 1, floats)),
        ];
        foreach (var (mention, call) in cases)
        {
            Check.Throws<ArgumentException>(mention, call);
        }
        Check.Same([1, 2, 3], floats);
    }
}
