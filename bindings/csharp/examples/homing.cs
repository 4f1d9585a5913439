// `homing SEED` makes 50 units chase each other for 10,000 ticks, and prints checksums.
//
// A difference in one bit grows until the units are somewhere else, so every language must agree.

using System;
using System.Linq;
using SameSeed;
using static SameSeed.SameSeedMath;

const int Units = 50, Ticks = 10_000;

var rng = new Rng(args[0]);
Unit[] units = Enumerable.Range(0, Units).Select(_ => new Unit()).ToArray();
foreach (Unit unit in units)
{
    unit.Spawn(rng);
}

long running = 0;
for (int tick = 1; tick <= Ticks; tick++)
{
    for (int index = 0; index < Units; index++)
    {
        units[index].Chase(units[(index + 1) % Units], rng);
    }
    foreach (Unit unit in units)
    {
        running = unit.AddedTo(running);
    }
    running = Checksum(running, rng.Fingerprint());
    if (tick % 1000 == 0)
    {
        Console.WriteLine($"tick {tick}: score {units.Sum(unit => unit.Score)}, checksum {running}");
    }
}

internal sealed class Unit
{
    private double x, y, heading;

    public long Score { get; private set; }

    public void Spawn(Rng rng)
    {
        x = rng.Uniform(-200, 200);
        y = rng.Uniform(-200, 200);
    }

    public void Chase(Unit target, Rng rng)
    {
        double dx = target.x - x, dy = target.y - y;
        double distance = Hypot(dx, dy);
        heading += 0.25 * Sin(Atan2(dy, dx) - heading);
        double speed = Pow(distance, 0.25) + Exp(-distance / 16);
        x += speed * Cos(heading);
        y += speed * Sin(heading);
        if (distance < 32)
        {
            Score += rng.Roll("2d6");
            target.Spawn(rng);
        }
    }

    public long AddedTo(long running) => Checksum(Checksum(running, stackalloc[] { x, y, heading }), Score);
}
