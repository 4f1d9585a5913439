/work/main/benches/rust/peers/target/debug/deps/simply_simd_macros-632817b6b26bdc58.d: /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/simply-simd-macros-0.1.0/src/lib.rs /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/simply-simd-macros-0.1.0/src/dispatch_simd.rs /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/simply-simd-macros-0.1.0/src/enable_targets.rs

/work/main/benches/rust/peers/target/debug/deps/libsimply_simd_macros-632817b6b26bdc58.so: /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/simply-simd-macros-0.1.0/src/lib.rs /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/simply-simd-macros-0.1.0/src/dispatch_simd.rs /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/simply-simd-macros-0.1.0/src/enable_targets.rs

/root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/simply-simd-macros-0.1.0/src/lib.rs:
/root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/simply-simd-macros-0.1.0/src/dispatch_simd.rs:
/root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/simply-simd-macros-0.1.0/src/enable_targets.rs:
