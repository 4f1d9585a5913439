/work/main/benches/rust/peers/target/debug/deps/smallvec-323c92b5be033cf2.d: /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/smallvec-1.16.7/src/lib.rs

/work/main/benches/rust/peers/target/debug/deps/libsmallvec-323c92b5be033cf2.rmeta: /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/smallvec-1.16.7/src/lib.rs

/root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/smallvec-1.16.7/src/lib.rs:
