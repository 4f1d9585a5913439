//! For each line of input, which names a SIMD level and a shape, takes a turn at it and prints the time. The
//! benchmark builds this against 0.2.0, to race awkward shapes against that release.

mod shapes;
#[allow(dead_code, reason = "the other programs use the rest")]
mod workload;

use sameseed::simd;

fn main() -> std::io::Result<()> {
    for line in std::io::stdin().lines() {
        let line = line?;
        let (level, job) = line.split_once(' ').expect("a level comes first");
        let width = simd::available().into_iter().find(|width| format!("{width:?}") == level);
        simd::limit(width.expect("the CPU has that level"));
        println!("{}", workload::turn(&mut shapes::job(job)));
    }
    Ok(())
}
