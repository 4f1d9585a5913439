// What benches/rust/chunks.rs does, in C#.

using System;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using SameSeed;

const int Chunks = 64 * 32;

var world = new Recipe(new Rng("Moria"), File.ReadAllText(args[0]));
long x0 = long.Parse(args[1], CultureInfo.InvariantCulture), y0 = long.Parse(args[2], CultureInfo.InvariantCulture);
using FileStream output = File.Create(args[3]);
var (blocks, spent) = (new byte[16 * 16 * 256], new Stopwatch());
for (int chunk = 0; chunk < Chunks; chunk++)
{
    spent.Start();
    world.FillVolumeBytes("block", x0 + (chunk % 64 * 64), y0 + (chunk / 64 * 64), -64, 16, 16, 256, 1, blocks);
    spent.Stop();
    output.Write(blocks);
}
Console.WriteLine((spent.Elapsed.TotalNanoseconds / Chunks / blocks.Length).ToString(CultureInfo.InvariantCulture));
