//! `dungeon [--extra-loot] SEED…` prints a dungeon for each seed.
//!
//! Each part of the world has a sub-stream of its own, so an extra loot draw changes only the loot.

use sameseed::{Loot, Result, Rng};

// Each room has one of eight plots to itself.
const PLOT_WIDTH: usize = 12;
const PLOT_HEIGHT: usize = 8;
const WIDTH: usize = 4 * PLOT_WIDTH;
const HEIGHT: usize = 2 * PLOT_HEIGHT;
const LOOT: [(&str, u32); 5] =
    [("coins", 50), ("potion", 25), ("scroll", 15), ("sword", 9), ("crown", 1)];
const MONSTERS: [&str; 4] = ["rat", "goblin", "skeleton", "troll"];

struct Room {
    x: usize,
    y: usize,
    width: usize,
    height: usize,
}

impl Room {
    fn center(&self) -> (usize, usize) {
        (self.x + self.width / 2, self.y + self.height / 2)
    }
}

fn place_rooms(rng: &mut Rng) -> Result<Vec<Room>> {
    let mut plots = rng.derive("plots").sample(&[0, 1, 2, 3, 4, 5, 6, 7], rng.between(4, 7)?)?;
    plots.sort();
    let mut rooms = Vec::new();
    for &plot in plots {
        let width = rng.between(4, 10)?;
        let height = rng.between(3, 5)?;
        let x = plot / 2 * PLOT_WIDTH + rng.between(1, PLOT_WIDTH - width - 1)?;
        let y = plot % 2 * PLOT_HEIGHT + rng.between(1, PLOT_HEIGHT - height - 1)?;
        rooms.push(Room { x, y, width, height });
    }
    Ok(rooms)
}

fn draw_map(rooms: &[Room], rubble: &Rng) -> [[char; WIDTH]; HEIGHT] {
    let mut map = [['#'; WIDTH]; HEIGHT];
    let mut dig = |x0: usize, y0: usize, x1: usize, y1: usize| {
        for (y, x) in
            (y0.min(y1)..=y0.max(y1)).flat_map(|y| (x0.min(x1)..=x0.max(x1)).map(move |x| (y, x)))
        {
            map[y][x] = if rubble.at(x as i64, y as i64, 0) < 0.08 { ',' } else { '.' };
        }
    };
    for room in rooms {
        dig(room.x, room.y, room.x + room.width - 1, room.y + room.height - 1);
    }
    for pair in rooms.windows(2) {
        let ((x0, y0), (x1, y1)) = (pair[0].center(), pair[1].center());
        dig(x0, y0, x1, y0);
        dig(x1, y0, x1, y1);
    }
    for (room, label) in rooms.iter().zip('1'..) {
        let (x, y) = room.center();
        map[y][x] = label;
    }
    map
}

fn print_dungeon(seed: &str, extra_loot: bool) -> Result<()> {
    let world = Rng::new(seed)?;
    let rooms = place_rooms(&mut world.derive("rooms"))?;
    for row in draw_map(&rooms, &world.derive("rubble")) {
        println!("{}", String::from_iter(row));
    }

    let loot_table = Loot::new(LOOT)?;
    let mut loot = world.derive("loot");
    let mut monsters = world.derive("monsters");
    if extra_loot {
        loot_table.pick(&mut loot);
    }
    for number in 1..=rooms.len() {
        let item = loot_table.pick(&mut loot);
        // Rounded down, so that no language's way of printing floats comes into it.
        let gold = loot.lognormal(3.0, 0.8)? as u64;
        print!("room {number}: {item}, {gold} gold");

        let mut hit_points = world.derive("hit points").derive(number);
        for _ in 0..monsters.poisson(1.5)? {
            print!(", {} ({} hp)", monsters.pick(&MONSTERS)?, hit_points.roll("2d8+2")?);
        }
        println!();
    }
    Ok(())
}

fn main() -> Result<()> {
    let mut args = std::env::args().skip(1).peekable();
    let extra_loot = args.next_if_eq("--extra-loot").is_some();
    args.try_for_each(|seed| print_dungeon(&seed, extra_loot))
}
