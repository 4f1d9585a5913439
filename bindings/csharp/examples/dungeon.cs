// `dungeon [--extra-loot] SEED…` prints a dungeon for each seed.
//
// Each part of the world has a sub-stream of its own, so an extra loot draw changes only the loot.

using System;
using System.Collections.Generic;
using System.Linq;
using SameSeed;

// Each room has one of eight plots to itself.
const int PlotWidth = 12;
const int PlotHeight = 8;
const int Width = 4 * PlotWidth;
const int Height = 2 * PlotHeight;
var lootTable = new Loot([("coins", 50), ("potion", 25), ("scroll", 15), ("sword", 9), ("crown", 1)]);
string[] monsterNames = ["rat", "goblin", "skeleton", "troll"];

bool extraLoot = args is ["--extra-loot", ..];
foreach (string seed in args.Skip(extraLoot ? 1 : 0))
{
    PrintDungeon(new Rng(seed));
}

void PrintDungeon(Rng world)
{
    List<Room> rooms = PlaceRooms(world.Derive("rooms"));
    foreach (char[] row in DrawMap(rooms, world.Derive("rubble")))
    {
        Console.WriteLine(row);
    }

    Rng loot = world.Derive("loot");
    Rng monsters = world.Derive("monsters");
    if (extraLoot)
    {
        lootTable.Pick(loot);
    }
    for (int number = 1; number <= rooms.Count; number++)
    {
        string item = lootTable.Pick(loot);
        // Rounded down, so that no language's way of printing floats comes into it.
        long gold = (long)loot.Lognormal(3, 0.8);
        Console.Write($"room {number}: {item}, {gold} gold");

        Rng hitPoints = world.Derive("hit points", number);
        for (long left = monsters.Poisson(1.5); left > 0; left--)
        {
            Console.Write($", {monsters.Pick(monsterNames)} ({hitPoints.Roll("2d8+2")} hp)");
        }
        Console.WriteLine();
    }
}

static List<Room> PlaceRooms(Rng rng)
{
    var rooms = new List<Room>();
    foreach (int plot in rng.Derive("plots").Sample(8, rng.Between(4, 7)).Order())
    {
        int width = rng.Between(4, 10);
        int height = rng.Between(3, 5);
        int x = plot / 2 * PlotWidth + rng.Between(1, PlotWidth - width - 1);
        int y = plot % 2 * PlotHeight + rng.Between(1, PlotHeight - height - 1);
        rooms.Add(new Room(x, y, width, height));
    }
    return rooms;
}

static char[][] DrawMap(List<Room> rooms, Rng rubble)
{
    char[][] map = [.. Enumerable.Range(0, Height).Select(_ => new string('#', Width).ToCharArray())];
    foreach (Room room in rooms)
    {
        Dig(room.X, room.Y, room.X + room.Width - 1, room.Y + room.Height - 1);
    }
    foreach (var ((x0, y0), (x1, y1)) in rooms.Zip(rooms.Skip(1), (from, to) => (from.Center, to.Center)))
    {
        Dig(x0, y0, x1, y0);
        Dig(x1, y0, x1, y1);
    }
    char label = '1';
    foreach (var (x, y) in rooms.Select(room => room.Center))
    {
        map[y][x] = label++;
    }
    return map;

    void Dig(int x0, int y0, int x1, int y1)
    {
        for (int y = Math.Min(y0, y1); y <= Math.Max(y0, y1); y++)
        {
            for (int x = Math.Min(x0, x1); x <= Math.Max(x0, x1); x++)
            {
                map[y][x] = rubble.At(x, y) < 0.08 ? ',' : '.';
            }
        }
    }
}

internal sealed record Room(int X, int Y, int Width, int Height)
{
    public (int X, int Y) Center => (X + (Width / 2), Y + (Height / 2));
}
