/work/main/benches/rust/peers/target/debug/deps/sorted_vec-0e0753ab5c54af4b.d: /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/sorted-vec-0.8.11/src/lib.rs /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/sorted-vec-0.8.11/src/partial.rs

/work/main/benches/rust/peers/target/debug/deps/libsorted_vec-0e0753ab5c54af4b.rmeta: /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/sorted-vec-0.8.11/src/lib.rs /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/sorted-vec-0.8.11/src/partial.rs

/root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/sorted-vec-0.8.11/src/lib.rs:
/root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/sorted-vec-0.8.11/src/partial.rs:
