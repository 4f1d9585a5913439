/work/main/benches/rust/peers/target/debug/deps/fast_poisson-f2c17000db99718d.d: /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/fast_poisson-1.0.2/src/lib.rs /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/fast_poisson-1.0.2/src/iter.rs

/work/main/benches/rust/peers/target/debug/deps/libfast_poisson-f2c17000db99718d.rmeta: /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/fast_poisson-1.0.2/src/lib.rs /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/fast_poisson-1.0.2/src/iter.rs

/root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/fast_poisson-1.0.2/src/lib.rs:
/root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/fast_poisson-1.0.2/src/iter.rs:
