/work/main/benches/rust/peers/target/debug/deps/divrem-4d75e6a49c15c8b6.d: /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/divrem-1.0.0/src/lib.rs /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/divrem-1.0.0/src/macros.rs /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/divrem-1.0.0/src/ceil.rs /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/divrem-1.0.0/src/euclid.rs /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/divrem-1.0.0/src/floor.rs /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/divrem-1.0.0/src/trunc.rs

/work/main/benches/rust/peers/target/debug/deps/libdivrem-4d75e6a49c15c8b6.rmeta: /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/divrem-1.0.0/src/lib.rs /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/divrem-1.0.0/src/macros.rs /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/divrem-1.0.0/src/ceil.rs /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/divrem-1.0.0/src/euclid.rs /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/divrem-1.0.0/src/floor.rs /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/divrem-1.0.0/src/trunc.rs

/root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/divrem-1.0.0/src/lib.rs:
/root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/divrem-1.0.0/src/macros.rs:
/root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/divrem-1.0.0/src/ceil.rs:
/root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/divrem-1.0.0/src/euclid.rs:
/root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/divrem-1.0.0/src/floor.rs:
/root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/divrem-1.0.0/src/trunc.rs:
