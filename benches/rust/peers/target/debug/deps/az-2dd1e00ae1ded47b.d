/work/main/benches/rust/peers/target/debug/deps/az-2dd1e00ae1ded47b.d: /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/az-1.3.0/src/lib.rs /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/az-1.3.0/src/float.rs /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/az-1.3.0/src/int.rs

/work/main/benches/rust/peers/target/debug/deps/libaz-2dd1e00ae1ded47b.rmeta: /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/az-1.3.0/src/lib.rs /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/az-1.3.0/src/float.rs /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/az-1.3.0/src/int.rs

/root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/az-1.3.0/src/lib.rs:
/root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/az-1.3.0/src/float.rs:
/root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/az-1.3.0/src/int.rs:
