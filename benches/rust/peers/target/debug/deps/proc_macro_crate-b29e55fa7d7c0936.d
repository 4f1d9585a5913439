/work/main/benches/rust/peers/target/debug/deps/proc_macro_crate-b29e55fa7d7c0936.d: /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/proc-macro-crate-3.5.0/src/lib.rs

/work/main/benches/rust/peers/target/debug/deps/libproc_macro_crate-b29e55fa7d7c0936.rlib: /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/proc-macro-crate-3.5.0/src/lib.rs

/work/main/benches/rust/peers/target/debug/deps/libproc_macro_crate-b29e55fa7d7c0936.rmeta: /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/proc-macro-crate-3.5.0/src/lib.rs

/root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/proc-macro-crate-3.5.0/src/lib.rs:
