/work/main/benches/rust/peers/target/debug/deps/ordered_float-79d12d231922ee45.d: /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/ordered-float-5.5.1/src/lib.rs

/work/main/benches/rust/peers/target/debug/deps/libordered_float-79d12d231922ee45.rmeta: /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/ordered-float-5.5.1/src/lib.rs

/root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/ordered-float-5.5.1/src/lib.rs:
