/work/main/benches/rust/peers/target/debug/deps/array_init-058a3d09b1f61a9b.d: /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/array-init-2.1.0/src/lib.rs

/work/main/benches/rust/peers/target/debug/deps/libarray_init-058a3d09b1f61a9b.rmeta: /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/array-init-2.1.0/src/lib.rs

/root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/array-init-2.1.0/src/lib.rs:
