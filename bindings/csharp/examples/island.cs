// `island RECIPE SEED X0 Y0 WIDTH HEIGHT` prints a part of the map in `examples/island.recipe`.

using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text;
using SameSeed;

var island = new Recipe(new Rng(args[1]), File.ReadAllText(args[0]));
long[] numbers = args[2..].Select(text => long.Parse(text, CultureInfo.InvariantCulture)).ToArray();
(long x0, long y0, int width, int height) = (numbers[0], numbers[1], (int)numbers[2], (int)numbers[3]);

var tiles = new byte[width * height];
island.FillGridBytes("ground", x0, y0, width, height, 1, tiles);
foreach ((double x, double y, _) in island.Within("trees", x0, y0, x0 + width, y0 + height))
{
    tiles[Tile(x, y)] = (byte)'T';
}
foreach ((double x, double y, _) in island.Within("villages", x0, y0, x0 + width, y0 + height))
{
    tiles[Tile(x, y)] = (byte)island.At("letter", Math.Floor(x), Math.Floor(y));
}
for (int row = 0; row < height; row++)
{
    Console.WriteLine(Encoding.ASCII.GetString(tiles, row * width, width));
}

long Tile(double x, double y) => (((long)Math.Floor(y) - y0) * width) + (long)Math.Floor(x) - x0;
