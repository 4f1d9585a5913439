//! A program, not a module: prints the SIMD levels that the library finds on this CPU.

fn main() {
    println!("{:?}", sameseed::simd::available());
}
