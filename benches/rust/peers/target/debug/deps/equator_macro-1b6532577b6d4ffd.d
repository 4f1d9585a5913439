/work/main/benches/rust/peers/target/debug/deps/equator_macro-1b6532577b6d4ffd.d: /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/equator-macro-0.4.2/src/lib.rs

/work/main/benches/rust/peers/target/debug/deps/libequator_macro-1b6532577b6d4ffd.so: /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/equator-macro-0.4.2/src/lib.rs

/root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/equator-macro-0.4.2/src/lib.rs:
